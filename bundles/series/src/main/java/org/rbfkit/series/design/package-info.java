/** Chooses the lags and the scale of a model of time, and trains its network. */
@NullMarked
package org.rbfkit.series.design;

import org.jspecify.annotations.NullMarked;
