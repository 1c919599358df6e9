/** Jobs that are hard to get right, and the comparison of backends' results on them. */
@NullMarked
package org.kohort.verify;

import org.jspecify.annotations.NullMarked;
