/** The JSON format of saved models and states. */
@NullMarked
package org.rbfkit.store;

import org.jspecify.annotations.NullMarked;
