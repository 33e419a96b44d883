/** Times rbfkit and its peers side by side. */
@NullMarked
package org.rbfkit.benchmarks;

import org.jspecify.annotations.NullMarked;
