package org.rbfkit.model;

/** The request is wrong, rather than the data: an unknown strategy, a setting out of range, a misspelt column. */
public class UsageException extends RbfException {
    private static final long serialVersionUID = 1L;

    public UsageException(String message) {
        super(message);
    }
}
