/** The 1995 paper's two layers: a genetic search for the width and the regularisation, above subset selection. */
@NullMarked
package org.rbfkit.ga;

import org.jspecify.annotations.NullMarked;
