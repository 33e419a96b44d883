package org.rbfkit.itests.live;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.rbfkit.api.LiveModel;
import org.rbfkit.api.LiveOptions;
import org.rbfkit.api.Rbf;

class StateFileTest {
    private final Rbf rbf = Rbf.create();

    @TempDir
    Path folder;

    private Path file;
    private LiveOptions options;

    @BeforeEach
    void name() {
        file = folder.resolve("state.json");
        options = Rows.options("ran-lms").withStateFile(file).withCheckpointRows(10);
    }

    private long rowsIn(String name) {
        return rbf.load(folder.resolve(name)).experience().rows();
    }

    @Test
    void checkpointsComeEverySoManyRowsAndKeepThePrevious() {
        try (LiveModel model = rbf.live("m", options)) {
            Rows.learn(model, 0, 35);
            assertThat(rowsIn("state.json")).isEqualTo(30);
            assertThat(rowsIn("state.json.prev")).isEqualTo(20);
        }
        assertThat(rowsIn("state.json")).isEqualTo(35);
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("state.json", "state.json.prev");
    }

    @Test
    void anUnreadableStateIsNamedAndNeverOverwritten() throws IOException {
        try (LiveModel model = rbf.live("m", options)) {
            Rows.learn(model, 0, 35);
        }
        String good = Files.readString(file);
        Map<String, String> faults = Map.of(
                "truncated", good.substring(0, good.length() / 2),
                "damaged", good.replace("\"seed\": 1", "\"seed\": 2"),
                "newer", good.replaceFirst("\"version\": 1", "\"version\": 2"),
                "not an rbfkit model", Rows.csv(0, 3));
        for (Map.Entry<String, String> fault : faults.entrySet()) {
            Files.writeString(file, fault.getValue());
            assertThatThrownBy(() -> rbf.live("m", options)).hasMessageContainingAll(fault.getKey(), file + ".prev");
            assertThat(file).hasContent(fault.getValue());
        }
    }

    @Test
    void otherColumnsAreRefused() {
        try (LiveModel model = rbf.live("m", options)) {
            Rows.learn(model, 0, 5);
        }
        assertThatThrownBy(() ->
                        rbf.live("m", LiveOptions.of(List.of("a", "c"), "y").withStateFile(file)))
                .hasMessageContainingAll("a, b", "a, c");
        assertThatThrownBy(() -> rbf.live("m", options.withLags("y:1"))).hasMessageContaining("no lags");
        assertThat(rowsIn("state.json")).isEqualTo(5);
    }

    @Test
    void aStateHasOneUserUnderAnyNameAndIsNotReplacedUnlessForced() throws IOException {
        Path link = Files.createSymbolicLink(folder.resolve("link"), file);
        LiveModel model = rbf.live("m", options);
        Rows.learn(model, 0, 5);
        assertThatThrownBy(() -> Rbf.create().live("m", options.withStateFile(link)))
                .hasMessageContaining("in use");
        assertThatThrownBy(() -> rbf.save(model.model(), file, true)).hasMessageContaining("in use");
        model.close();
        assertThatThrownBy(() -> rbf.save(model.model(), link)).hasMessageContaining("--force");
        rbf.save(model.model(), link, true);
        assertThat(link).isSymbolicLink();
        assertThat(rbf.loadState(file).isStreamed()).isFalse();
    }

    @Test
    void learningGoesOnWhileCheckpointsFail() throws IOException {
        LiveModel model = rbf.live("m", options);
        Rows.learn(model, 0, 10);
        model.checkpoint();
        Path obstacle = Files.createDirectories(folder.resolve("state.json.tmp/in-the-way"));
        Rows.learn(model, 10, 40);
        assertThat(model.status().problem()).contains("Cannot write " + file);
        assertThat(rowsIn("state.json")).isEqualTo(10);
        Files.delete(obstacle);
        model.close();
        assertThat(rowsIn("state.json")).isEqualTo(40);
        assertThat(model.status().problem()).isNull();
    }

    @Test
    void anInterruptedThreadStillSaves() {
        LiveModel model = rbf.live("m", options);
        Rows.learn(model, 0, 5);
        Thread.currentThread().interrupt();
        model.close();
        assertThat(Thread.interrupted()).isTrue();
        assertThat(rowsIn("state.json")).isEqualTo(5);
    }

    @Test
    void theLibraryStartsNoThread() {
        Set<Thread> before = Thread.getAllStackTraces().keySet();
        try (LiveModel model = rbf.live("m", options.withStrategy("auto").withCheckpointRows(100))) {
            Rows.learn(model, 0, 300);
            assertThat(Thread.getAllStackTraces().keySet()).isSubsetOf(before);
        }
    }
}
