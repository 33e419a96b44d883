/** The extended Kalman filter as a building block. */
@NullMarked
package org.rbfkit.adapters.ekf.tracker;

import org.jspecify.annotations.NullMarked;
