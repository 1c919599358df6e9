package org.kohort.verify;

import org.kohort.compute.Smoothing;

/** One move of the units towards their smoothed means. */
public record Epoch(Smoothing smoothing, double rate) {}
