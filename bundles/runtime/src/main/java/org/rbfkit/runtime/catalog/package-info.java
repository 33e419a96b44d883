/** The strategies, roles and kernels on offer. */
@NullMarked
package org.rbfkit.runtime.catalog;

import org.jspecify.annotations.NullMarked;
