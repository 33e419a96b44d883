/** The laws that every strategy obeys. Extend {@link org.rbfkit.laws.StrategyLaws} to run them. */
@NullMarked
package org.rbfkit.laws;

import org.jspecify.annotations.NullMarked;
