/** The fast CPU backend: vector kernels, threads and exact pruning. */
@NullMarked
package org.kohort.cpu;

import org.jspecify.annotations.NullMarked;
