/** The {@code kohort} command. */
@NullMarked
package org.kohort.cli;

import org.jspecify.annotations.NullMarked;
