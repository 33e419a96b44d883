package org.rbfkit.itests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Enforces the directions in docs/architecture.md, on the sources of everything that is shipped. */
class ImportsTest {
    private static final Pattern PACKAGE = Pattern.compile("(?<!\")org\\.rbfkit(\\.[a-z]+)+(?=\\.[A-Z])");
    private static final Pattern IMPORT = Pattern.compile("(?m)^import (?:static )?([\\w.]+);");
    private static final Pattern COMMENT = Pattern.compile("(?s)/\\*.*?\\*/");

    private enum Layer {
        ALONE("launcher"),
        MODEL("model"),
        PLUG_IN("adapters", "rols", "ga", "krls", "auto", "simd", "laws"),
        API("api"),
        SERVICE("runtime", "store", "datasets", "xlsx", "series", "paper", "report", "export"),
        FACE("cli", "shell", "flink");

        private final String modules;

        Layer(String... modules) {
            this.modules = " " + String.join(" ", modules) + " ";
        }

        static Layer of(String name) {
            return Stream.of(values())
                    .filter(layer -> layer.modules.contains(" " + module(name) + " "))
                    .findFirst()
                    .orElseThrow(() -> new AssertionError(name + " belongs to no layer"));
        }

        boolean mayUse(Layer other) {
            return switch (this) {
                case ALONE, MODEL -> false;
                case PLUG_IN, API -> other == MODEL;
                case SERVICE -> other == MODEL || other == API || other == SERVICE;
                case FACE -> other != PLUG_IN && other != ALONE;
            };
        }
    }

    /** For each of our packages, the others that it uses. */
    private static final Map<String, Set<String>> USES = new HashMap<>();

    /** For each of our packages, all that it imports. */
    private static final Map<String, Set<String>> IMPORTS = new HashMap<>();

    @BeforeAll
    static void readSources() throws IOException {
        for (String folder : List.of("bundles", "laws", "launcher", "flink")) {
            try (Stream<Path> files = Files.walk(Project.ROOT.resolve(folder))) {
                for (Path file : files.toList()) {
                    String path = Project.ROOT.relativize(file).toString().replace('\\', '/');
                    if (path.matches(".*/src/main/java/.*\\.java")) {
                        read(path.replaceAll(".*/src/main/java/|/[^/]*$", "").replace('/', '.'), file);
                    }
                }
            }
        }
        assertThat(USES.get("org.rbfkit.api")).contains("org.rbfkit.model");
    }

    private static void read(String name, Path file) throws IOException {
        String code = COMMENT.matcher(Files.readString(file)).replaceAll("");
        Set<String> uses = USES.computeIfAbsent(name, key -> new HashSet<>());
        PACKAGE.matcher(code).results().forEach(match -> uses.add(match.group()));
        uses.remove(name);
        Set<String> imports = IMPORTS.computeIfAbsent(name, key -> new HashSet<>());
        IMPORT.matcher(code).results().forEach(match -> imports.add(match.group(1)));
    }

    @Test
    void importsPointDownTheLayers() {
        List<String> wrong = new ArrayList<>();
        USES.forEach((name, uses) -> uses.stream()
                .filter(used -> !module(used).equals(module(name)))
                .filter(used ->
                        !Layer.of(name).mayUse(Layer.of(used)) || module(used).equals("flink"))
                .forEach(used -> wrong.add(name + " uses " + used)));
        assertThat(wrong).isEmpty();
    }

    @Test
    void packagesFormNoCircle() {
        Set<String> left = new HashSet<>(USES.keySet());
        while (true) {
            Set<String> leaves = left.stream()
                    .filter(name -> USES.get(name).stream().noneMatch(left::contains))
                    .collect(Collectors.toSet());
            if (!left.removeAll(leaves)) {
                break;
            }
        }
        assertThat(left).as("packages in or above a circle").isEmpty();
    }

    @Test
    void theModelAndTheApiNeedOnlyTheJdk() {
        IMPORTS.forEach((name, imports) -> {
            if (Layer.of(name) == Layer.MODEL || Layer.of(name) == Layer.API) {
                assertThat(imports)
                        .allMatch(type -> type.matches("(java|org\\.(rbfkit|jspecify|osgi\\.annotation))\\..*"));
            }
        });
    }

    private static String module(String packageName) {
        return packageName.split("\\.", -1)[2];
    }
}
