/** The scalar backend that defines every result. */
@NullMarked
package org.kohort.reference;

import org.jspecify.annotations.NullMarked;
