package org.rbfkit.itests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.rbfkit.api.Model;
import org.rbfkit.api.Options;
import org.rbfkit.api.Rbf;
import org.rbfkit.api.StrategyInfo;

/** A JVM with only the jars: no OSGi, and no option. */
class ClassPathIT {
    @TempDir
    Path folder;

    /** Prints the strategies and the kernels, and then the error of one that it trains. */
    static final class Embedder {
        public static void main(String[] args) {
            Rbf rbf = Rbf.create();
            System.out.println(rbf.strategies().stream().map(StrategyInfo::id).toList());
            System.out.println(rbf.context(Options.DEFAULT).kernels().name());
            Options options = Options.DEFAULT.withStrategy(args[0]);
            Model model = rbf.fit(Surface.inputRows(300), Surface.targets(300), options)
                    .model();
            System.out.println(Surface.relativeError(model::value));
        }

        private Embedder() {}
    }

    @Test
    void findsTheSameStrategiesAsAFramework() throws Exception {
        Stream<Path> jars = Project.jars(Project.DISTRIBUTION.resolve("bundles")).stream()
                .filter(jar -> !jar.getFileName().toString().matches("org\\.(osgi|apache\\.felix)\\..*"));

        List<String> lines = run(jars, "rols");

        assertThat(lines).startsWith(Project.STRATEGIES.toString(), "portable");
        assertThat(Double.parseDouble(lines.get(2))).isLessThan(0.2);
    }

    @Test
    void oneLearnerNeedsNoOtherLibrary() throws Exception {
        Stream<Path> core = Stream.of("ejml", "model", "api", "runtime")
                .map(name -> Project.DISTRIBUTION.resolve("bundles/rbfkit-" + name + ".jar"));

        List<String> lines = run(Stream.concat(core, Stream.of(Project.EXAMPLE_STRATEGY)), "ran-huber");

        assertThat(lines).startsWith("[ran-huber]");
        assertThat(Double.parseDouble(lines.get(2))).isLessThan(0.7);
    }

    private List<String> run(Stream<Path> jars, String strategy) throws Exception {
        String classPath = Stream.concat(jars, Stream.of(Project.ROOT.resolve("itests/target/test-classes")))
                .map(Path::toString)
                .collect(Collectors.joining(File.pathSeparator));
        Command.Result result = Command.in(folder)
                .program(Project.JAVA)
                .run("-cp", classPath, Embedder.class.getName(), strategy)
                .ok();
        assertThat(result.err()).isEmpty();
        return result.out().lines().toList();
    }
}
