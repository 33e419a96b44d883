package org.rbfkit.runtime.live.core;

/** Where live models report what nobody is waiting to hear. */
public final class Log {
    private Log() {}

    public static void warn(String sentence) {
        System.getLogger("org.rbfkit.live").log(System.Logger.Level.WARNING, sentence);
    }
}
