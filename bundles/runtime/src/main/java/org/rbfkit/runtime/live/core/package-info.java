/** What a live model does with a row, for one thread and with no files. */
@NullMarked
package org.rbfkit.runtime.live.core;

import org.jspecify.annotations.NullMarked;
