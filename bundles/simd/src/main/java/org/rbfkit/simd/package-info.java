/** Kernels on the JDK's incubating Vector API. */
@NullMarked
package org.rbfkit.simd;

import org.jspecify.annotations.NullMarked;
