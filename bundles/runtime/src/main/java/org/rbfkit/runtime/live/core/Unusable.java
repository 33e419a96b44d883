package org.rbfkit.runtime.live.core;

import org.rbfkit.model.RbfException;

/** A sample is rejected, and has changed nothing. The message is the reason, as a clause. */
final class Unusable extends RbfException {
    private static final long serialVersionUID = 1;

    Unusable(String reason) {
        super(reason);
    }
}
