package org.rbfkit.itests.live;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.BufferedWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardWatchEventKinds;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.rbfkit.api.Model;
import org.rbfkit.api.Rbf;
import org.rbfkit.itests.Command;
import org.rbfkit.itests.Project;

/** {@code rbfkit stream} as a process. */
class StreamIT {
    private static final Object[] FROM_PIPE = {"stream", "-", "--strategy", "ran-ekf", "--state", "state.json"};

    private final Rbf rbf = Rbf.create();

    @TempDir
    Path folder;

    private Model saved() {
        return rbf.load(folder.resolve("state.json"));
    }

    /** A stream that has answered so many rows, one by one, and waits for more. */
    private Process waitingAfter(int rows) throws IOException {
        Process process = Command.in(folder).start(FROM_PIPE);
        BufferedWriter in = process.outputWriter();
        in.append(Rows.csv(0, 1)).flush();
        assertThat(process.inputReader().readLine()).isEqualTo("prediction,lower,upper,status");
        assertThat(process.inputReader().readLine()).isEqualTo(",,,warming-up");
        for (int row = 1; row < rows; row++) {
            in.append(Rows.line(row)).flush();
            assertThat(process.inputReader().readLine()).matches(".+,(ok|outside)");
        }
        return process;
    }

    @Test
    void itHoldsItsStateAloneAndSavesOnSigterm() throws Exception {
        Process process = waitingAfter(20);
        Command.Result second = Command.in(folder).input(Rows.csv(50, 60)).run(FROM_PIPE);
        assertThat(second.exit()).isEqualTo(1);
        assertThat(second.err()).contains("in use");
        assertThatThrownBy(() -> rbf.requireReplaceable(folder.resolve("state.json"), true))
                .hasMessageContaining("in use");

        process.outputWriter().append(Rows.line(20)).flush();
        process.inputReader().readLine();
        process.toHandle().destroy();
        assertThat(process.waitFor()).isEqualTo(143);
        assertThat(saved().experience().rows()).isEqualTo(21);
        assertThat(folder.resolve("state.json.lock")).doesNotExist();
    }

    @Test
    void itCheckpointsWhileItWaits() throws Exception {
        try (WatchService changes = folder.getFileSystem().newWatchService()) {
            folder.register(changes, StandardWatchEventKinds.ENTRY_CREATE);
            Process process = waitingAfter(20);
            while (Files.notExists(folder.resolve("state.json"))
                    || saved().experience().rows() < 20) {
                WatchKey key = changes.poll(1, TimeUnit.MINUTES);
                assertThat(key.pollEvents()).isNotEmpty();
                key.reset();
            }
            process.destroyForcibly().waitFor();
        }
        Command.Result again =
                Command.in(folder).input(Rows.csv(0, 25)).run(FROM_PIPE).ok();
        assertThat(again.out().lines().filter(",,,seen"::equals)).hasSize(20);
        assertThat(saved().experience().rows()).isEqualTo(25);
    }

    @Test
    void aFullDiskLeavesTheLastGoodState() throws Exception {
        Command.in(folder).input(Rows.csv(0, 100)).run(FROM_PIPE).ok();
        byte[] good = Files.readAllBytes(folder.resolve("state.json"));
        // A limit on the size of files fails a write half-way, as a full disk does.
        Command.Result full = Command.in(folder)
                .program(Path.of("/bin/sh"))
                .input(Rows.csv(100, 110))
                .run(
                        "-c",
                        "ulimit -f 8; exec \"$0\" stream - --state state.json",
                        Project.DISTRIBUTION.resolve("bin/rbfkit"));
        assertThat(full.exit()).isEqualTo(1);
        assertThat(full.err()).contains("Cannot write state.json");
        assertThat(folder.resolve("state.json")).hasBinaryContent(good);
        assertThat(folder.toFile().list()).noneMatch(name -> name.endsWith(".tmp"));
    }

    @Test
    @Tag("slow")
    void twentyHardKillsEachLeaveAStateAndLoseNoRow() throws Exception {
        Files.writeString(folder.resolve("rows.csv"), Rows.csv(0, 60_000));
        Command command = Command.in(folder);
        Random random = new Random(1);
        long rows = 0;
        for (int kill = 0; kill < 20; kill++) {
            // With a checkpoint every other row, most moments are in the middle of one.
            Process process = command.start(
                    "stream",
                    "rows.csv",
                    "--strategy",
                    "ran-ekf",
                    "--set",
                    "max-units=8",
                    "--state",
                    "state.json",
                    "--checkpoint-rows",
                    2);
            assertThat(process.inputReader()
                            .lines()
                            .filter(line -> !line.endsWith("seen"))
                            .skip(2)
                            .findFirst())
                    .isPresent();
            for (int reads = random.nextInt(20); reads >= 0; reads--) {
                saved();
            }
            process.destroyForcibly().waitFor();
            assertThat(saved().experience().rows()).isGreaterThan(rows);
            rows = saved().experience().rows();
        }
        command.run("stream", "rows.csv", "--state", "state.json").ok();
        command.run("stream", "rows.csv", "--strategy", "ran-ekf", "--set", "max-units=8", "--state", "calm.json")
                .ok();
        assertThat(saved().network())
                .isEqualTo(rbf.load(folder.resolve("calm.json")).network());
    }
}
