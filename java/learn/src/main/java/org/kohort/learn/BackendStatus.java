package org.kohort.learn;

import java.util.List;

/**
 * Whether a backend runs on this machine.
 *
 * @param detail its device if it does, and otherwise the reason
 */
public record BackendStatus(String name, boolean available, String detail, List<String> notices) {}
