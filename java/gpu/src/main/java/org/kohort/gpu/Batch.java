package org.kohort.gpu;

/** Consecutive rows of a matrix that one launch of a kernel works on. */
record Batch(Matrix rows, long first, int count) {}
