/** The command line. It parses and prints; everything that it does is a call that a library user can make too. */
@NullMarked
package org.rbfkit.cli;

import org.jspecify.annotations.NullMarked;
