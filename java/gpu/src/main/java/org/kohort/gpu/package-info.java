/** What a GPU backend does on the host, whatever its {@link org.kohort.gpu.Device}. */
@NullMarked
package org.kohort.gpu;

import org.jspecify.annotations.NullMarked;
