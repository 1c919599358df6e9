/** The {@code opencl} and {@code aparapi} backends: a device reached through JOCL. */
@NullMarked
package org.kohort.opencl;

import org.jspecify.annotations.NullMarked;
