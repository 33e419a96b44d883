/** Model files and state files: replacing them atomically, and keeping them to one user. */
@NullMarked
package org.rbfkit.runtime.files;

import org.jspecify.annotations.NullMarked;
