/** Batch fitting: prepares the rows, holds some out, scores and calibrates. */
@NullMarked
package org.rbfkit.runtime.fit;

import org.jspecify.annotations.NullMarked;
