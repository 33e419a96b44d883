/** The default batch strategy. Everything but {@link org.rbfkit.auto.batch.BatchAuto} works on standardised rows. */
@NullMarked
package org.rbfkit.auto.batch;

import org.jspecify.annotations.NullMarked;
