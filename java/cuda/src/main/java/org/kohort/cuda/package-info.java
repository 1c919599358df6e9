/** The {@code cuda} backend: a device reached through JCuda's driver API. */
@NullMarked
package org.kohort.cuda;

import org.jspecify.annotations.NullMarked;
