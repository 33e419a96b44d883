package org.rbfkit.itests.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.rbfkit.api.Fleet;
import org.rbfkit.api.LiveOptions;
import org.rbfkit.api.Rbf;
import org.rbfkit.api.data.RowSource;
import org.rbfkit.datasets.DataReader;
import org.rbfkit.datasets.ReadOptions;

/** {@code stream --key} and {@code forecast --key}. */
class KeysTest {
    private static final List<String> KEYS = List.of("007", "7", "../../x", "-999");
    private static final String HEADER = "time,pump,x,y";
    private static final List<String> ROWS = rows();

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"--strategy=auto", "--strategy=ran-ekf", "--lags=y:1-2"})
    void eachKeyAnswersAsIfItWereAlone(String option) {
        List<String> mixed = body(stream(ROWS, option));
        assertThat(mixed.stream().map(line -> line.substring(line.lastIndexOf(',') + 1)))
                .isEqualTo(ROWS.stream().map(row -> row.split(",", -1)[1]).toList());
        for (String key : KEYS) {
            List<String> own =
                    ROWS.stream().filter(row -> row.contains("," + key + ",")).toList();
            InProcess alone = InProcess.piping(csv(own), "stream", "-", "--ignore=pump", option);
            assertThat(mixed.stream().filter(line -> line.endsWith("," + key)))
                    .isEqualTo(
                            body(alone).stream().map(line -> line + "," + key).toList());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"--strategy=auto", "--lags=y:1-2"})
    void aGrownSourceResumesExactly(String option) throws IOException {
        Path whole = folder.resolve("whole.json");
        List<String> unbroken = body(stream(ROWS, option, "--state", whole));
        stream(ROWS.subList(0, 201), option, "--state", state()).ok();
        List<String> resumed = body(stream(ROWS, "--state", state()));
        assertThat(resumed.subList(0, 201)).allMatch(line -> line.contains(",seen,"));
        assertThat(resumed.subList(201, ROWS.size())).isEqualTo(unbroken.subList(201, ROWS.size()));
        assertThat(state()).hasSameBinaryContentAs(whole);
    }

    @Test
    void resumingWithAnotherStrategySwapsEveryKey() {
        stream(ROWS.subList(0, 200), "--strategy=ran-ekf", "--state", state()).ok();
        InProcess swapped = stream(ROWS.subList(200, 204), "--strategy=ran-lms", "--state", state());
        assertThat(swapped.ok().err()).contains("4 keys", "ran-lms in place of ran-ekf");
        assertThat(swapped.column("status")).doesNotContain("warming-up");
        int keys = Rbf.create().readFleet(state(), fleet -> {
            fleet.states()
                    .forEachRemaining(key -> assertThat(
                                    key.getValue().model().provenance().strategy())
                            .isEqualTo("ran-lms"));
            return fleet.keys();
        });
        assertThat(keys).isEqualTo(4);
    }

    @Test
    void badRowsKeepTheirPlaceAndKeysStayText() {
        List<String> bad =
                List.of("2030-01-01 00:00,,1,2", "2030-01-01 00:00,7,oops,2", "1,2", "2030-01-01 00:00,=A1,1,2");
        InProcess run = stream(Stream.concat(ROWS.stream(), bad.stream()).toList(), "--strategy=ran-lms")
                .ok();
        assertThat(run.column("status")).endsWith("rejected", "rejected", "rejected", "warming-up");
        assertThat(run.column("key")).endsWith("", "7", "", "'=A1");
        assertThat(run.err()).contains("has no key", "oops");
    }

    @Test
    void aStateIsRefusedWhereItDoesNotFitAndIsLeftAsItIs() throws IOException {
        stream(ROWS, "--strategy=ran-lms", "--state", state()).ok();
        String saved = Files.readString(state());
        InProcess.run("inspect", state()).fails(1, "a model for each key", "pump");
        InProcess.piping(csv(ROWS), "predict", state(), "-").fails(1, "stream --key");
        InProcess.piping(csv(ROWS), "stream", "-", "--state", state()).fails(1, "stream --key");
        InProcess.piping(csv(ROWS), "stream", "-", "--key=x", "--state", state())
                .fails(1, "pump");
        InProcess.run("fit", "example:sine", "-o", state()).fails(1, "--force");
        stream(ROWS, "--target=pump").fails(2, "is the key");
        stream(ROWS, "--report", folder.resolve("r.html")).fails(2, "--key");
        assertThat(state()).hasContent(saved);

        Path single = folder.resolve("single.json");
        InProcess.piping(csv(ROWS), "stream", "-", "--strategy=ran-lms", "--state", single)
                .ok();
        stream(ROWS, "--state", single).fails(1, "without keys");
    }

    @Test
    void aDamagedOrShortenedStateIsNamed() throws IOException {
        stream(ROWS, "--strategy=ran-lms", "--state", state()).ok();
        String saved = Files.readString(state());
        Files.writeString(state(), saved.substring(0, saved.lastIndexOf("{\n  \"format\"")));
        stream(ROWS, "--state", state()).fails(1, "truncated");
        Files.writeString(state(), saved.replace("\"007\"", "\"008\""));
        stream(ROWS, "--state", state()).fails(1, "checksum");
    }

    @Test
    void aFleetKeepsItsFileToItself() {
        LiveOptions options = LiveOptions.DEFAULT
                .withStrategy("ran-lms")
                .withStateFile(state())
                .withCheckpointRows(10);
        ByteArrayInputStream bytes = new ByteArrayInputStream(csv(ROWS).getBytes(StandardCharsets.UTF_8));
        try (RowSource rows = DataReader.create()
                        .rows(
                                bytes,
                                "rows",
                                ReadOptions.builder()
                                        .categorical(List.of("pump"))
                                        .build());
                Fleet fleet = Rbf.create().fleet("pump", options, rows)) {
            fleet.run(0.9, (row, predictions) -> {});
            assertThat(fleet.keys()).isEqualTo(KEYS);
            assertThat(fleet.model("7").orElseThrow().experience().rows()).isEqualTo(ROWS.size() / 4);
            assertThat(state()).exists();
            stream(ROWS, "--state", state()).fails(1, "in use");
            assertThatThrownBy(() -> fleet.run(0.9, (row, predictions) -> {})).hasMessageContaining("once");
        }
    }

    @Test
    void aShortSeriesCostsTheOthersNothing() {
        String rising =
                InProcess.csv("day,shop,sold", 200, i -> i / 2 + (i % 2 == 0 ? ",a," + i / 2 : ",b," + 3 * (i / 2)));
        InProcess run = InProcess.piping(rising + "0,new,5\n", "forecast", "-", "--key=shop", "--horizon=2")
                .ok();
        assertThat(run.column("key")).containsExactly("a", "a", "b", "b", "new", "new");
        assertThat(run.column("time")).containsExactly("100", "101", "100", "101", "", "");
        assertThat(Double.parseDouble(run.column("prediction").get(1))).isCloseTo(101, within(0.01));
        assertThat(Double.parseDouble(run.column("prediction").get(3))).isCloseTo(303, within(0.01));
        assertThat(run.column("status")).endsWith("rejected", "rejected");
        assertThat(run.err()).contains("new", "2 of 3 keys");
    }

    private Path state() {
        return folder.resolve("pumps.json");
    }

    private static InProcess stream(List<String> rows, Object... options) {
        return InProcess.piping(
                csv(rows),
                Stream.concat(Stream.of("stream", "-", "--key=pump"), Stream.of(options))
                        .toArray());
    }

    private static List<String> body(InProcess run) {
        return run.ok().out().lines().skip(1).toList();
    }

    private static String csv(List<String> rows) {
        return rows.stream().collect(Collectors.joining("\n", HEADER + "\n", "\n"));
    }

    private static List<String> rows() {
        Random random = new Random(1);
        return InProcess.csv(HEADER, 400, i -> {
                    double x = random.nextDouble();
                    return "2026-01-%02d %02d:00,%s,%s,%s"
                            .formatted(1 + i / 96, i / 4 % 24, KEYS.get(i % 4), x, Math.sin(5 * x + i % 4));
                })
                .lines()
                .skip(1)
                .toList();
    }
}
