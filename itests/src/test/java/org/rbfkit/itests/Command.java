package org.rbfkit.itests;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/**
 * Runs the packaged launcher as a user would, on the JVM of the tests. Only a class named {@code *IT} can use it.
 *
 * <pre>{@code
 * Command.Result result = Command.in(folder).input("x,y\n1,2\n").run("stream", "-");
 * }</pre>
 */
public final class Command {
    private static final int TIMEOUT_MINUTES = 20;

    /** A finished run: its exit code, standard output and standard error. */
    public record Result(int exit, String out, String err) {
        /** This result, which must be a success. */
        public Result ok() {
            if (exit != 0) {
                throw new AssertionError("Exit code " + exit + "\n" + err + out);
            }
            return this;
        }
    }

    private final Path folder;
    private final Map<String, String> environment = new HashMap<>();
    private Path program = Project.DISTRIBUTION.resolve("bin/rbfkit");
    private String input = "";

    private Command(Path folder) {
        this.folder = folder;
        environment.put("JAVA_HOME", System.getProperty("java.home"));
    }

    /** A command with this working folder. */
    public static Command in(Path folder) {
        return new Command(folder);
    }

    /** Runs another program than the launcher. */
    public Command program(Path executable) {
        program = executable;
        return this;
    }

    public Command env(String name, String value) {
        environment.put(name, value);
        return this;
    }

    /** The standard input of {@link #run}. */
    public Command input(String text) {
        input = text;
        return this;
    }

    /** Runs to the end. Each argument is given as its {@code toString()}. */
    public Result run(Object... arguments) throws IOException, InterruptedException {
        Path in = Files.writeString(Files.createTempFile("rbfkit", ".in"), input);
        Path out = Files.createTempFile("rbfkit", ".out");
        Path err = Files.createTempFile("rbfkit", ".err");
        Process process = builder(arguments)
                .redirectInput(in.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile())
                .start();
        try {
            if (!process.waitFor(TIMEOUT_MINUTES, TimeUnit.MINUTES)) {
                throw new AssertionError("No end to " + Arrays.toString(arguments) + "\n" + Files.readString(err));
            }
            return new Result(process.exitValue(), Files.readString(out), Files.readString(err));
        } finally {
            process.destroyForcibly();
            for (Path file : List.of(in, out, err)) {
                Files.delete(file);
            }
        }
    }

    /**
     * Starts with pipes. The process is the JVM itself, so {@code toHandle().destroy()} sends it SIGTERM and {@code
     * destroyForcibly()} SIGKILL.
     */
    public Process start(Object... arguments) throws IOException {
        return builder(arguments).start();
    }

    private ProcessBuilder builder(Object... arguments) {
        List<String> words = new ArrayList<>(List.of(program.toString()));
        Arrays.stream(arguments).map(String::valueOf).forEach(words::add);
        ProcessBuilder builder = new ProcessBuilder(words).directory(folder.toFile());
        builder.environment().keySet().removeIf(name -> name.startsWith("RBFKIT_"));
        builder.environment().putAll(environment);
        return builder;
    }
}
