package org.rbfkit.itests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A real Karaf, driven through its console. It opens no port and asks no remote repository. */
@Tag("slow")
class KarafIT {
    @TempDir
    Path karaf;

    @Test
    void installsTheFeaturesAndReplacesAStrategyWhileAModelLearns() throws Exception {
        unpack(Installation.get().repository());
        Process process = Command.in(karaf).program(karaf.resolve("bin/karaf")).start();
        try (Conversation console = new Conversation(process)) {
            console.ask("feature:repo-add mvn:org.rbfkit/rbfkit-features/" + Project.VERSION + "/xml/features");
            assertThat(console.ask("feature:install rbfkit-all")).doesNotContain("Error");

            Files.writeString(
                    karaf.resolve("etc/org.rbfkit.live-plant.cfg"),
                    "name=plant\ninputs=x\ntargets=y\nstrategy=ran-ekf\nstate=${karaf.data}/plant.json\n");
            console.askUntil("service:list org.rbfkit.api.LiveModel", "rbfkit.model = plant");
            assertThat(console.ask("rbf:feed plant example:hermite")).contains("200 rows learned");
            String prediction = predict(console);

            console.ask("bundle:update org.rbfkit.adapters-ekf");
            assertThat(predict(console)).isEqualTo(prediction);

            console.ask("rbf:feed plant example:sine --background --rate 200");
            console.ask("bundle:install --start " + Project.EXAMPLE_STRATEGY.toUri());
            console.ask("config:property-set --pid org.rbfkit.live~plant strategy ran-huber");
            console.askUntil("rbf:list", "ran-huber");
            console.ask("rbf:wait plant");
            assertThat(console.ask("rbf:list")).containsPattern("plant +learning +ran-huber +1200 +0 +0");

            process.getOutputStream().close();
            assertThat(process.waitFor()).isZero();
        }
        assertThat(karaf.resolve("data/plant.json")).content().contains("ran-huber");
    }

    private static String predict(Conversation console) throws IOException {
        return console.ask("rbf:predict plant 0.5")
                .lines()
                .filter(line -> line.endsWith(",ok"))
                .findAny()
                .orElseThrow();
    }

    private void unpack(Path repository) throws Exception {
        Path archive = Project.ROOT.resolve("itests/target/dependency/apache-karaf.tar.gz");
        Command.in(karaf)
                .program(Path.of("tar"))
                .run("-xzf", archive, "--strip-components=1")
                .ok();
        Path features = karaf.resolve("etc/org.apache.karaf.features.cfg");
        Files.writeString(features, Files.readString(features).replaceAll("(?m)^ +(ssh|management)/.*\\R", ""));
        append("custom.properties", "karaf.shutdown.port=-1\nkaraf.delay.console=true");
        append("org.ops4j.pax.url.mvn.cfg", """
                org.ops4j.pax.url.mvn.offline=true
                org.ops4j.pax.url.mvn.localRepository=${karaf.data}/repository
                org.ops4j.pax.url.mvn.repositories=%1$s@id=installed@snapshots
                org.ops4j.pax.url.mvn.defaultRepositories=%1$s@id=own@snapshots, %2$s@id=downloads, \\
                    ${karaf.home.uri}system@id=system
                """.formatted(repository.toUri(), Installation.DOWNLOADS.toUri()));
    }

    private void append(String file, String lines) throws IOException {
        Files.writeString(karaf.resolve("etc").resolve(file), "\n" + lines + "\n", StandardOpenOption.APPEND);
    }
}
