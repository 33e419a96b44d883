package org.rbfkit.itests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class ShellIT {
    @TempDir
    Path folder;

    @Test
    void aModelAnswersAlikeAfterASwapAfterALoadAndOnTheCommandLine() throws Exception {
        List<String> answers = numbers(shell("""
                rbf:create plant example:hermite --strategy ran-ekf --set max-units=20
                rbf:feed plant example:hermite --background
                rbf:wait plant
                rbf:predict plant -0.5
                rbf:swap plant ran-lms --set eta=0.01
                rbf:predict plant x=-0.5
                rbf:refit plant example:hermite --strategy rols
                rbf:predict plant -0.5
                rbf:save plant plant.json
                rbf:load 007 plant.json
                each [007] {
                  predict 007 -0.5
                }
                """).ok());
        String fromFile = numbers(Command.in(folder).input("x\n-0.5\n").run("predict", "plant.json", "-"))
                .get(0);

        assertThat(answers).containsExactly(answers.get(0), answers.get(0), fromFile, fromFile);
        double hermite = 1.1 * (1 + 0.5 + 2 * 0.25) * Math.exp(-0.125);
        assertThat(Double.parseDouble(fromFile.split(",", 2)[0])).isBetween(hermite - 0.01, hermite + 0.01);
    }

    @Test
    void aModelWithLagsForecastsAndTheCommandLinesCommandsTakeItsName() throws Exception {
        Command.Result result = shell("""
                rbf:create sun --target sunspots --lags sunspots:1-3 --strategy ran-ekf --set max-units=10
                rbf:feed sun example:sunspots
                rbf:predict sun --horizon 3
                rbf:forecast example:sunspots --model sun --horizon 3
                rbf:inspect sun
                """).ok();

        List<String> values =
                numbers(result).stream().map(row -> row.split(",", 2)[0]).toList();
        assertThat(values).hasSize(6);
        assertThat(values.subList(0, 3)).isEqualTo(values.subList(3, 6));
        assertThat(result.out()).contains("10 units");
    }

    @Test
    void aSlowFeedRunsInTheBackgroundUntilItIsCancelled() throws Exception {
        Command.Result result = shell("""
                rbf:create plant example:hermite --strategy ran-lms
                rbf:feed plant example:hermite --background --rate 0.001
                rbf:list
                rbf:cancel plant
                rbf:list
                """).ok();

        assertThat(result.out()).containsPattern("(?s)plant .* feed\n.*plant +\\S+ +ran-lms +1 .* -\n");
        assertThat(result.err()).contains("cancelled");
    }

    @Test
    void aScriptStopsAtItsFirstFailureAndReplacesNoFile() throws Exception {
        Files.writeString(folder.resolve("data.csv"), "precious");

        Command.Result result = shell("""
                rbf:create plant --inputs a --target y
                rbf:save plant data.csv
                echo never
                """);

        assertThat(result.exit()).isEqualTo(1);
        assertThat(result.out()).isEmpty();
        assertThat(result.err()).contains("Line 2", "data.csv exists").doesNotContain("Exception");
        assertThat(folder.resolve("data.csv")).hasContent("precious");
    }

    @Test
    void theDeployFolderBringsModelsAndStrategiesAndSigtermSavesThem() throws Exception {
        Process process = Command.in(folder).start("shell");
        try (Conversation shell = new Conversation(process)) {
            shell.ask("rbf:list");
            Path deploy = Files.createDirectory(folder.resolve("deploy"));
            Files.writeString(
                    deploy.resolve("org.rbfkit.live-plant.cfg"),
                    "name=plant\ninputs=x\ntargets=y\nstrategy=ran-huber\n");
            shell.askUntil("rbf:list", "waiting");
            shell.ask("rbf:feed plant example:hermite");

            Files.copy(Project.EXAMPLE_STRATEGY, deploy.resolve("huber.jar"));
            shell.askUntil("rbf:list", "learning");

            process.toHandle().destroy();
            assertThat(process.waitFor()).isEqualTo(143);
        }

        String saved = Command.in(folder)
                .run("inspect", "rbfkit-state/plant.json", "--json")
                .ok()
                .out();
        assertThat(saved).contains("ran-huber").containsPattern("\"rows\" ?: ?200");
    }

    private Command.Result shell(String script) throws Exception {
        return Command.in(folder).input(script).run("shell");
    }

    private static List<String> numbers(Command.Result result) {
        return result.out().lines().filter(line -> line.matches("-?\\d.*,.*")).toList();
    }
}
