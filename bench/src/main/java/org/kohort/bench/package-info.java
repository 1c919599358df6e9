/** Benchmarks of the kernels and of whole fits. */
@NullMarked
package org.kohort.bench;

import org.jspecify.annotations.NullMarked;
