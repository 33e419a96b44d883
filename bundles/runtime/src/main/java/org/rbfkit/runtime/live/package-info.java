/** Hosts live models: their names, locks, checkpoints, feeds and refits. */
@NullMarked
package org.rbfkit.runtime.live;

import org.jspecify.annotations.NullMarked;
