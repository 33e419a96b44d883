/** Reads xlsx workbooks with fastexcel. */
@NullMarked
package org.rbfkit.xlsx;

import org.jspecify.annotations.NullMarked;
