package org.kohort.gpu;

/** Consecutive rows of a matrix that one launch of a kernel works on. */
public record Batch(Matrix rows, long first, int count) {}
