package org.rbfkit.api;

import org.rbfkit.api.data.Names;
import org.rbfkit.model.RbfException;

/** A model that was fed its own predictions ran away. */
public final class DivergenceException extends RbfException {
    private static final long serialVersionUID = 1;

    DivergenceException(String target, long step) {
        super("The run diverges: after " + step + " steps, " + Names.quote(target) + " is far beyond all that the "
                + "model has seen. Check the inputs' units, or fit again with other lags or on a wider range.");
    }
}
