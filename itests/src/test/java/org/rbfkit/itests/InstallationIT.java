package org.rbfkit.itests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What other projects get after {@code ./mvnw install}. */
@Tag("slow")
class InstallationIT {
    private static final String POM = """
            <project>
              <modelVersion>4.0.0</modelVersion>
              <groupId>com.example</groupId>
              <artifactId>user</artifactId>
              <version>1</version>
              <properties><maven.compiler.release>17</maven.compiler.release></properties>
              %s
            </project>
            """;

    @TempDir
    Path folder;

    @Test
    void aProjectThatImportsTheBomRunsTheExampleOfTheReadme() throws Exception {
        String dependencies =
                Snippets.blocks(Project.ROOT.resolve("docs/hosts.md"), "xml").get(0);
        Files.writeString(folder.resolve("pom.xml"), POM.formatted(dependencies));
        Path sources = Files.createDirectories(folder.resolve("src/main/java"));
        String example =
                Snippets.blocks(Project.ROOT.resolve("README.md"), "java").get(0);
        Files.writeString(sources.resolve("Example.java"), Snippets.program("Example", example));

        Installation.get().maven(folder, "compile", "dependency:copy-dependencies");

        Command.Result result = Command.in(folder)
                .program(Project.JAVA)
                .run("-cp", "target/classes:target/dependency/*", "Example")
                .ok();
        assertThat(result.out()).isNotBlank().doesNotContain("NaN");
    }

    @Test
    void theExampleStrategyBuildsAndPassesTheLawsByItself() throws Exception {
        Installation installation = Installation.get();
        Path project = installation.checkout().resolve("examples/own-strategy");

        installation.maven(project, "verify");

        assertThat(project.resolve("target/surefire-reports/com.example.huber.HuberStrategyTest.txt"))
                .content()
                .containsPattern("Tests run: \\d\\d+, Failures: 0, Errors: 0, Skipped: 0");
    }

    @Test
    void everyBundleHasSourcesAndJavadocAndTheSameBytesInAnyBuild() throws Exception {
        Path repository = Installation.get().repository();
        List<Path> bundles = Project.jars(Project.DISTRIBUTION.resolve("bundles")).stream()
                .filter(jar -> jar.getFileName().toString().startsWith("rbfkit-"))
                .toList();

        assertThat(bundles).isNotEmpty().allSatisfy(jar -> {
            String name = jar.getFileName().toString().replace(".jar", "");
            String stem = "org/rbfkit/%1$s/%2$s/%1$s-%2$s".formatted(name, Project.VERSION);
            assertThat(repository.resolve(stem + ".jar")).hasSameBinaryContentAs(jar);
            if (!name.equals("rbfkit-ejml")) {
                assertThat(repository.resolve(stem + "-sources.jar")).isNotEmptyFile();
                assertThat(repository.resolve(stem + "-javadoc.jar")).isNotEmptyFile();
            }
        });
    }
}
