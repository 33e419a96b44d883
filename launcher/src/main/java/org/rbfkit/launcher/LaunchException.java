package org.rbfkit.launcher;

/** A failure to start, with a message for the user and the exit code that goes with it. */
final class LaunchException extends Exception {
    private static final long serialVersionUID = 1L;

    private final int exitCode;

    private LaunchException(String message, int exitCode) {
        super(message);
        this.exitCode = exitCode;
    }

    static LaunchException wrongUsage(String message) {
        return new LaunchException(message, 2);
    }

    static LaunchException failure(String message) {
        return new LaunchException(message, 1);
    }

    int exitCode() {
        return exitCode;
    }
}
