/** The seam: a few coarse operations on resident handles, and the values that cross it. */
@NullMarked
package org.kohort.compute;

import org.jspecify.annotations.NullMarked;
