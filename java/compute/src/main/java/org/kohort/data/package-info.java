/** Tables of named columns, held as float32 without loss of their offsets. */
@NullMarked
package org.kohort.data;

import org.jspecify.annotations.NullMarked;
