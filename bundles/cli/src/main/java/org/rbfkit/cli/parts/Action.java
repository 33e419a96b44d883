package org.rbfkit.cli.parts;

/** A command, with picocli's annotations on its fields. It fails by throwing; {@link Cli} turns that into an exit code. */
public interface Action {
    void run(Session session);
}
