package org.rbfkit.model;

/** A failure whose message is written for the user: it names the cause and, where there is one, the remedy. */
public class RbfException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public RbfException(String message) {
        super(message);
    }

    public RbfException(String message, Throwable cause) {
        super(message, cause);
    }
}
