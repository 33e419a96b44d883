package org.rbfkit.flink.job;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.api.common.serialization.SimpleStringEncoder;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.connector.file.sink.FileSink;
import org.apache.flink.connector.file.src.FileSource;
import org.apache.flink.core.fs.Path;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;
import org.apache.flink.streaming.api.environment.LocalStreamEnvironment;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.sink.filesystem.OutputFileConfig;
import org.apache.flink.streaming.api.functions.sink.filesystem.bucketassigners.BasePathBucketAssigner;
import org.rbfkit.api.Fleet;
import org.rbfkit.api.LiveOptions;
import org.rbfkit.api.Rbf;
import org.rbfkit.api.data.RowSource;
import org.rbfkit.cli.parts.Action;
import org.rbfkit.cli.parts.Arguments;
import org.rbfkit.cli.parts.DataOptions;
import org.rbfkit.cli.parts.KeyOption;
import org.rbfkit.cli.parts.LevelOption;
import org.rbfkit.cli.parts.LiveModelOptions;
import org.rbfkit.cli.parts.Messages;
import org.rbfkit.cli.parts.ModelOptions;
import org.rbfkit.cli.parts.Output;
import org.rbfkit.cli.parts.Session;
import org.rbfkit.cli.parts.Text;
import org.rbfkit.datasets.DataReader;
import org.rbfkit.flink.Answer;
import org.rbfkit.flink.BadRow;
import org.rbfkit.flink.FleetOperator;
import org.rbfkit.flink.FleetPlan;
import org.rbfkit.flink.Loopback;
import org.rbfkit.flink.Reading;
import org.rbfkit.model.RbfException;
import org.rbfkit.model.UsageException;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code rbfkit stream --key} as a Flink job, with the same options. */
public final class FleetJob implements Action {
    @Parameters(index = "0", paramLabel = "DATA", description = "A file that the whole cluster can read.")
    private String data = "";

    @Parameters(index = "1", paramLabel = "FOLDER", description = "Where answers-*.csv and bad-rows-*.txt go.")
    private String folder = "";

    @Mixin
    private KeyOption key = new KeyOption();

    @Option(names = "--flink", paramLabel = "KEY=VALUE", description = "A setting of Flink. Repeatable.")
    private Map<String, String> flink = new LinkedHashMap<>();

    @Mixin
    private ModelOptions learning = new ModelOptions();

    @Mixin
    private LiveModelOptions live = new LiveModelOptions();

    @Mixin
    private LevelOption level = new LevelOption();

    @Mixin
    private DataOptions reading = new DataOptions();

    private final List<String> args;

    private FleetJob(List<String> args) {
        this.args = args;
    }

    public static void main(String[] args) {
        Messages messages = new Messages(System.err, false);
        try {
            FleetJob job = new FleetJob(List.of(args));
            Output unused = new Output(OutputStream.nullOutputStream());
            Session session =
                    new Session(Rbf.create(), DataReader.create(), InputStream.nullInputStream(), unused, messages);
            job.parse()
                    .ifPresentOrElse(
                            parsed -> parsed.run(session),
                            () -> System.out.println(job.arguments().help()));
        } catch (RbfException e) {
            if (!(StreamExecutionEnvironment.getExecutionEnvironment() instanceof LocalStreamEnvironment)) {
                // The process is Flink's client, or the cluster's.
                throw e;
            }
            messages.warn(Text.describe(e));
            System.exit(e instanceof UsageException ? 2 : 1);
        }
    }

    /** Opens the data as the job with these arguments does. */
    static RowSource rows(List<String> args, InputStream bytes) {
        FleetJob job = new FleetJob(args);
        job.parse();
        return job.rows(bytes);
    }

    @Override
    public void run(Session session) {
        if (live.state != null || live.checkpointRows != 0) {
            throw new UsageException("Flink keeps the state: use its checkpoints and savepoints, not --state.");
        }
        String column = key.column;
        if (column == null) {
            throw new UsageException("Name the key column with --key.");
        }
        StreamExecutionEnvironment environment =
                StreamExecutionEnvironment.getExecutionEnvironment(settings(new Configuration()));
        if (environment instanceof LocalStreamEnvironment) {
            environment.configure(settings(Loopback.configuration()));
        }
        assemble(environment, plan(session, column), column);
        try {
            environment.execute("rbfkit " + data);
        } catch (Exception e) {
            throw new RbfException("The job failed: " + Text.describe(rootOf(e)), e);
        }
    }

    private static Throwable rootOf(Throwable failure) {
        Throwable cause = failure.getCause();
        return cause == null || failure instanceof RbfException ? failure : rootOf(cause);
    }

    private Configuration settings(Configuration base) {
        base.addAll(Configuration.fromMap(flink));
        return base;
    }

    /** The columns come from the first rows, exactly as on one machine. */
    private FleetPlan plan(Session session, String column) {
        LiveOptions options = live.options(session, learning, reading);
        Path file = new Path(data);
        try (RowSource rows = rows(file.getFileSystem().open(file));
                Fleet fleet = session.rbf().fleet(column, options, rows)) {
            session.messages().sayNew(rows.notes());
            fleet.notes().forEach(session.messages()::say);
            return new FleetPlan(fleet.start(), data);
        } catch (IOException e) {
            throw new RbfException(data + " cannot be read: " + e.getMessage(), e);
        }
    }

    private void assemble(StreamExecutionEnvironment environment, FleetPlan plan, String column) {
        environment.getConfig().enableObjectReuse();
        FileSource<Reading> source = FileSource.forRecordStreamFormat(
                        new ReadingFormat(args, plan, column), new Path(data))
                .build();
        DataStream<Reading> readings = environment
                .fromSource(source, WatermarkStrategy.noWatermarks(), data)
                .uid("rbfkit-rows")
                .setParallelism(1);
        SingleOutputStreamOperator<Answer> answers = FleetOperator.answers(readings, plan, level.get());
        answers.sinkTo(FileSink.forBulkFormat(new Path(folder), new AnswerFormat(plan))
                        .withBucketAssigner(new BasePathBucketAssigner<>())
                        .withOutputFileConfig(new OutputFileConfig("answers", ".csv"))
                        .build())
                .uid("rbfkit-answers");
        answers.getSideOutput(FleetOperator.BAD_ROWS)
                .map((BadRow bad) -> Text.printable(bad.reason()), Types.STRING)
                .sinkTo(FileSink.forRowFormat(new Path(folder), new SimpleStringEncoder<String>())
                        .withBucketAssigner(new BasePathBucketAssigner<>())
                        .withOutputFileConfig(new OutputFileConfig("bad-rows", ".txt"))
                        .build())
                .uid("rbfkit-bad-rows");
    }

    private RowSource rows(InputStream bytes) {
        return DataReader.create().fileRows(bytes, data, live.reading(learning, reading, key, null));
    }

    private Optional<Action> parse() {
        return arguments().parse(args.toArray(String[]::new));
    }

    private Arguments arguments() {
        return new Arguments(
                "rbfkit-flink-job.jar", "Predict and then learn each row, with a model for each key.", this);
    }
}
