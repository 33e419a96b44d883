/** The console of {@code rbfkit shell}. A host with a console of its own, such as Karaf, never loads it. */
@NullMarked
package org.rbfkit.shell.console;

import org.jspecify.annotations.NullMarked;
