package org.rbfkit.itests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the commands that the README shows, in order and in an empty folder. */
@Tag("slow")
class ReadmeIT {
    private static final String PROMPT = "rbfkit> ";

    @TempDir
    Path folder;

    /** All the lines of the {@code sh} blocks, but for those that get and build the project. */
    @Test
    void theCommandsSucceed() throws Exception {
        Files.createSymbolicLink(folder.resolve("rbfkit"), Project.DISTRIBUTION.resolve("bin/rbfkit"));
        String script = String.join("", Snippets.blocks(Project.ROOT.resolve("README.md"), "sh"))
                .replaceAll("(?m)^(\\./mvnw|git clone|cd) .*", "");

        assertThat(script).contains("./rbfkit ");
        Command.in(folder).program(Path.of("sh")).run("-exc", script).ok();
    }

    /** All the lines that begin with the shell's prompt. */
    @ParameterizedTest
    @ValueSource(strings = {"README.md", "docs/shell.md"})
    void theShellSessionSucceeds(String page) throws Exception {
        List<String> lines = Files.readAllLines(Project.ROOT.resolve(page));
        String session = lines.stream()
                .filter(line -> line.startsWith(PROMPT))
                .map(line -> line.substring(PROMPT.length()) + "\n")
                .collect(Collectors.joining());

        assertThat(session).contains("swap");
        Command.in(folder).input(session + "exit\n").run("shell").ok();
    }
}
