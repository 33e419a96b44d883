package org.rbfkit.export;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Builds and runs C programs in a folder, with the system's {@code cc}. Any warning is a failure. */
record Program(Path folder) {
    private static final String STRICT = "cc -std=c99 -Wall -Wextra -pedantic -Werror -Wshadow -Wconversion -O2";

    void compile(String... arguments) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(STRICT.split(" ")));
        command.addAll(List.of(arguments));
        run("", command.toArray(String[]::new));
    }

    /** Builds a main file that may include others, and gives what it prints for this input. */
    String output(String main, String input, String... arguments) throws IOException, InterruptedException {
        Files.writeString(folder.resolve("main.c"), main);
        List<String> all = new ArrayList<>(List.of("main.c", "-o", "main"));
        all.addAll(List.of(arguments));
        compile(all.toArray(String[]::new));
        return run(input, folder.resolve("main").toString());
    }

    private String run(String input, String... command) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectInput(Files.writeString(folder.resolve("input"), input).toFile())
                .redirectErrorStream(true)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
        return output;
    }
}
