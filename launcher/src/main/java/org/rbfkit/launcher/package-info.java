/** Starts Felix with the bundles of a distribution and hands over to a face. It knows no algorithm. */
@NullMarked
package org.rbfkit.launcher;

import org.jspecify.annotations.NullMarked;
