/** The suite that every backend passes, and the tests of the CUDA tool chain. */
@NullMarked
package org.kohort.conformance;

import org.jspecify.annotations.NullMarked;
