/** Self-organizing maps. */
@NullMarked
package org.kohort.learn.som;

import org.jspecify.annotations.NullMarked;
