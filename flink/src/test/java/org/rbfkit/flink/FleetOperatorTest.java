package org.rbfkit.flink;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.apache.flink.api.common.JobID;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.configuration.CheckpointingOptions;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.PipelineOptions;
import org.apache.flink.configuration.RestartStrategyOptions;
import org.apache.flink.core.execution.SavepointFormatType;
import org.apache.flink.runtime.jobgraph.JobGraph;
import org.apache.flink.runtime.jobgraph.SavepointRestoreSettings;
import org.apache.flink.runtime.minicluster.MiniCluster;
import org.apache.flink.runtime.minicluster.MiniClusterConfiguration;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.rbfkit.api.Fleet;
import org.rbfkit.api.LiveOptions;
import org.rbfkit.api.Rbf;
import org.rbfkit.api.data.Row;
import org.rbfkit.api.data.RowSource;
import org.rbfkit.cli.parts.Output;
import org.rbfkit.cli.parts.PredictionWriter;
import org.rbfkit.datasets.DataReader;
import org.rbfkit.datasets.ReadOptions;

/** The operator on a real cluster on loopback, with the command line as its oracle. */
@Tag("slow")
@Timeout(300)
class FleetOperatorTest {
    private static final int HALF = Pumps.ROWS / 2;
    private static MiniCluster cluster;

    @TempDir
    Path folder;

    private final List<Reading> readings = new ArrayList<>();
    private Path file;
    private FleetPlan plan;
    private JobID job;

    @BeforeAll
    static void startCluster() throws Exception {
        Configuration settings = Loopback.configuration();
        settings.setString("metrics.reporter.test.factory.class", Metrics.class.getName());
        cluster = new MiniCluster(new MiniClusterConfiguration.Builder()
                .setConfiguration(settings)
                .setNumSlotsPerTaskManager(3)
                .build());
        cluster.start();
    }

    @AfterAll
    static void stopCluster() throws Exception {
        cluster.close();
    }

    @BeforeEach
    void writeRows() throws IOException {
        Script.reset();
        file = Pumps.write(folder.resolve("pumps.csv"), Pumps.ROWS);
    }

    @AfterEach
    void cancel() throws Exception {
        cluster.cancelJob(job).get();
        cluster.requestJobResult(job).get();
    }

    @Test
    void answersAsTheCommandLineDoesAndCountsAndSetsBadRowsAside() throws Exception {
        plan(LiveOptions.DEFAULT);
        submit(1, null);
        send(0, Pumps.ROWS);
        assertThat(answers()).isEqualTo(Pumps.streamed(file));
        Script.await(() -> Script.BAD_ROWS.size() == 2);
        assertThat(Script.BAD_ROWS.get(1302L)).contains("no key");
        assertThat(Script.BAD_ROWS.get(1402L)).contains("oops", "flow");
        assertThat(Metrics.count("rows")).isEqualTo(Pumps.ROWS);
        assertThat(Metrics.count("rejected")).isEqualTo(2);
        assertThat(Metrics.count("new-keys")).isEqualTo(Pumps.KEYS);
        assertThat(Metrics.gauge("recent-error")).isBetween(0.001, 1.0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"auto", "ran-ekf"})
    void answersAlikeAfterATaskFails(String strategy) throws Exception {
        plan(LiveOptions.DEFAULT.withStrategy(strategy));
        submit(2, null);
        send(0, HALF);
        cluster.triggerCheckpoint(job).get();
        Script.failAt(HALF + 300);
        send(HALF, Pumps.ROWS);
        assertThat(Script.hasFailed()).isTrue();
        assertThat(Script.REPEATED).isNotEmpty().allMatch(line -> line > HALF + 1);
        assertThat(Script.CONTRADICTED).isEmpty();
        assertThat(answers()).isEqualTo(Pumps.streamed(file, "--strategy=" + strategy));
    }

    @Test
    void answersAlikeAfterASavepointIsRestoredAtAnotherParallelism() throws Exception {
        plan(LiveOptions.DEFAULT.withLags("power:1-2"));
        submit(2, null);
        send(0, HALF);
        submit(3, savepoint());
        send(HALF, Pumps.ROWS);
        assertThat(Script.REPEATED).isEmpty();
        assertThat(answers()).isEqualTo(Pumps.streamed(file, "--lags=power:1-2"));
    }

    @Test
    void swapsAllKeysAsResumingWithAnotherStrategyDoes() throws Exception {
        plan(LiveOptions.DEFAULT.withStrategy("ran-ekf"));
        submit(2, null);
        send(0, HALF);
        swap(new Swap("ran-lms", Map.of("max-units", "40"), List.of()));
        send(HALF, Pumps.ROWS);
        String state = "--state=" + folder.resolve("state.json");
        Pumps.streamed(Pumps.write(folder.resolve("half.csv"), HALF), "--strategy=ran-ekf", state);
        List<String> resumed = Pumps.streamed(file, "--strategy=ran-lms", "--set=max-units=40", state);
        assertThat(answers().subList(HALF, Pumps.ROWS)).isEqualTo(resumed.subList(HALF, Pumps.ROWS));
        assertThat(Metrics.count("swaps")).isEqualTo(Pumps.KEYS);
    }

    @Test
    void keepsASwapForAKeyThatIsStillToCome() throws Exception {
        plan(LiveOptions.DEFAULT.withStrategy("ran-ekf"));
        submit(1, null);
        swap(Swap.to("ran-lms", "03"));
        submit(2, savepoint());
        send(0, Pumps.ROWS);
        List<String> swapped = Pumps.streamed(file, "--strategy=ran-lms");
        List<String> expected = new ArrayList<>(Pumps.streamed(file, "--strategy=ran-ekf"));
        for (int row = 3; row < Pumps.ROWS; row += Pumps.KEYS) {
            expected.set(row, swapped.get(row));
        }
        assertThat(answers()).isEqualTo(expected);
    }

    private void plan(LiveOptions options) {
        ReadOptions keysAsText =
                ReadOptions.builder().categorical(List.of("pump")).build();
        try (RowSource first = DataReader.create().rows(file, keysAsText);
                Fleet fleet = Rbf.create().fleet("pump", options, first);
                RowSource rows = DataReader.create().rows(file, keysAsText)) {
            plan = new FleetPlan(fleet.start(), "pumps");
            Function<Row, Reading> reader = plan.readerOf(rows.names(), "pump");
            for (Row row = rows.next(); row != null; row = rows.next()) {
                readings.add(reader.apply(row));
            }
        }
    }

    @SuppressWarnings("deprecation") // See ListSource.
    private void submit(int parallelism, String savepoint) throws Exception {
        Configuration settings = new Configuration()
                .set(PipelineOptions.GENERIC_TYPES, false)
                .set(RestartStrategyOptions.RESTART_STRATEGY, "fixed-delay")
                .set(CheckpointingOptions.CHECKPOINTS_DIRECTORY, folder.toUri().toString());
        StreamExecutionEnvironment flink = new StreamExecutionEnvironment(settings);
        flink.setParallelism(parallelism).enableCheckpointing(3_600_000);
        SingleOutputStreamOperator<Answer> answers = FleetOperator.answers(
                flink.addSource(new ListSource<>(() -> Script.READINGS), "rows", TypeInformation.of(Reading.class))
                        .uid("rows")
                        .setParallelism(1),
                flink.addSource(new ListSource<>(() -> Script.SWAPS), "swaps", TypeInformation.of(Swap.class))
                        .uid("swaps")
                        .setParallelism(1),
                plan,
                0.9);
        answers.map(Script::hear);
        answers.getSideOutput(FleetOperator.BAD_ROWS).map(Script::hearBad);
        answers.getSideOutput(FleetOperator.FAILED_SWAPS).map(Script::hearFailedSwap);
        JobGraph graph = flink.getStreamGraph().getJobGraph();
        if (savepoint != null) {
            graph.setSavepointRestoreSettings(SavepointRestoreSettings.forPath(savepoint));
        }
        job = cluster.submitJob(graph).get().getJobID();
    }

    private String savepoint() throws Exception {
        String path = cluster.stopWithSavepoint(job, folder.toUri().toString(), false, SavepointFormatType.CANONICAL)
                .get();
        cluster.requestJobResult(job).get();
        return path;
    }

    private void send(int from, int to) throws InterruptedException {
        Script.READINGS.addAll(readings.subList(from, to));
        Script.changed();
        Script.await(() -> Script.ANSWERS.size() == to);
    }

    /** A wrong swap follows, whose refusal shows that the right one has come. A checkpoint shows it for all subtasks. */
    private void swap(Swap swap) throws Exception {
        Script.SWAPS.addAll(List.of(swap, Swap.to("no-such")));
        Script.changed();
        Script.await(() -> !Script.FAILED_SWAPS.isEmpty());
        assertThat(Script.FAILED_SWAPS).singleElement().asString().contains("no-such");
        cluster.triggerCheckpoint(job).get();
    }

    /** In the command line's CSV, whose digits read back to the same bits. */
    private List<String> answers() {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        Output out = new Output(bytes);
        PredictionWriter csv = new PredictionWriter(out, plan.start().model().recipe(), List.of("time", "key"));
        Script.ANSWERS.values().forEach(answer -> csv.write(answer.predictions(), answer.time(), answer.key()));
        out.flush();
        return bytes.toString(UTF_8).lines().skip(1).toList();
    }
}
