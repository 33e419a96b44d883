/** The {@code rbf:} commands, for any Gogo shell. */
@NullMarked
package org.rbfkit.shell;

import org.jspecify.annotations.NullMarked;
