package org.rbfkit.itests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Compiles the Java in the README and the manual, by the convention that {@link Snippets} describes. */
class DocSnippetsTest {
    @TempDir
    Path classes;

    static List<Path> pages() throws IOException {
        try (Stream<Path> top = Files.list(Project.ROOT);
                Stream<Path> docs = Files.walk(Project.ROOT.resolve("docs"))) {
            return Stream.concat(top, docs)
                    .filter(file -> file.toString().endsWith(".md"))
                    .map(Project.ROOT::relativize)
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("pages")
    void everySnippetCompiles(Path page) throws IOException {
        assertThat(Snippets.errors(Files.readString(Project.ROOT.resolve(page)), classes))
                .as("the Java in %s", page)
                .isEmpty();
    }

    @Test
    void aBrokenSnippetIsReportedWithItsLine() throws IOException {
        String page = """
                <!-- given: Network network -->
                ```java
                int units = network.units();
                ```
                Later blocks see earlier variables.
                ```java
                network.shrink(units);
                ```
                """;

        assertThat(Snippets.errors(page, classes)).singleElement().asString().contains("line 7", "shrink");
    }
}
