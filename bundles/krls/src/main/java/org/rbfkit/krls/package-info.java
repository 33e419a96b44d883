/** The strategy krls-t. */
@NullMarked
package org.rbfkit.krls;

import org.jspecify.annotations.NullMarked;
