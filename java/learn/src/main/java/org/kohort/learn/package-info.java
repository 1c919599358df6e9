/** The engine, and what all learners share. */
@NullMarked
package org.kohort.learn;

import org.jspecify.annotations.NullMarked;
