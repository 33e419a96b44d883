package org.rbfkit.cli;

/** A command, with picocli's annotations on its fields. It fails by throwing; {@link Cli} turns that into an exit code. */
interface Action {
    void run(Session session);
}
