/** The resource-allocating network with an extended Kalman filter. */
@NullMarked
package org.rbfkit.adapters.ekf;

import org.jspecify.annotations.NullMarked;
