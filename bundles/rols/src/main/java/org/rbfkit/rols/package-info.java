/** Subset selection by orthogonal least squares, the strategies made of it, and refinement. */
@NullMarked
package org.rbfkit.rols;

import org.jspecify.annotations.NullMarked;
