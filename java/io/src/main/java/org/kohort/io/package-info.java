/** Data files in, results out, and the model file. */
@NullMarked
package org.kohort.io;

import org.jspecify.annotations.NullMarked;
