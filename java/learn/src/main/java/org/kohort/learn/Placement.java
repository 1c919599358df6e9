package org.kohort.learn;

import java.util.List;

/**
 * Where a job runs.
 *
 * @param notices why a faster backend was passed over, and anything that slows this one
 */
public record Placement(String backend, String device, List<String> notices) {}
