package org.rbfkit.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.rbfkit.api.LiveModel;
import org.rbfkit.api.LiveOptions;
import org.rbfkit.api.Model;
import org.rbfkit.api.Options;
import org.rbfkit.api.Rbf;
import org.rbfkit.api.StrategyInfo;
import org.rbfkit.api.data.Table;
import org.rbfkit.api.series.SeriesOptions;
import org.rbfkit.benchmarks.Sweep.Feature;
import org.rbfkit.benchmarks.Sweep.Work;
import org.rbfkit.datasets.DataReader;
import org.rbfkit.datasets.ReadOptions;
import org.rbfkit.model.NetworkDraft;
import org.rbfkit.model.Samples;
import org.rbfkit.series.TimeSeries;

/** What the {@link Sweep} times. */
final class Features {
    private static final int HORIZON = 12;
    private static final String STATE = "state.json";
    private static final String EKF = "ran-ekf";

    private final Rbf rbf = Rbf.create();
    private final TimeSeries series = new TimeSeries(rbf);

    List<Feature> all() {
        List<Feature> all = new ArrayList<>();
        for (String format : DataFiles.FORMATS) {
            all.add(new Feature("read " + format, "rows", 100, 3_000, (rows, inputs) -> read(format, rows, inputs)));
        }
        for (StrategyInfo strategy : rbf.strategies()) {
            String id = strategy.id();
            all.add(
                    strategy.online()
                            ? new Feature("stream " + id, "rows", 100, 500, (rows, inputs) -> stream(id, rows, inputs))
                            : new Feature("fit " + id, "rows", 50, 200, (rows, inputs) -> fit(id, rows, inputs)));
        }
        all.add(new Feature("forecast", "rows", 60, 150, this::forecast));
        all.add(new Feature("simulate", "rows", 100, 2_000, this::simulate));
        all.add(new Feature("swap", "units", 3, 10, this::swap));
        all.add(new Feature("checkpoint", "units", 3, 10, this::checkpoint));
        return all;
    }

    /** Outside the API, the rows are read and predicted. */
    private Work read(String format, int rows, int inputs) throws IOException {
        Path data = DataFiles.write(format, rows(rows, inputs));
        Path model = saved(model(10, inputs));
        return new Work(
                () -> table(data),
                Processes.rbfkit("predict", model, data),
                List.of("load m " + model, "pause m", "feed m " + data));
    }

    private Work fit(String strategy, int rows, int inputs) throws IOException {
        Path data = csv(rows(rows, inputs));
        Table table = table(data);
        return new Work(
                () -> rbf.fit(table, Options.DEFAULT.withStrategy(strategy)),
                Processes.rbfkit("fit", data, "--strategy", strategy),
                List.of("create m " + data, "refit m " + data + " --strategy " + strategy));
    }

    private Work stream(String strategy, int count, int inputs) throws IOException {
        Samples rows = rows(count, inputs);
        Path data = csv(rows);
        LiveOptions options = LiveOptions.of(DataFiles.names(rows).subList(0, inputs), "y");
        return new Work(
                () -> {
                    try (LiveModel live = rbf.live("streamed", options.withStrategy(strategy))) {
                        return learn(live, rows);
                    }
                },
                Processes.rbfkit("stream", data, "--strategy", strategy),
                List.of("create m " + data + " --strategy " + strategy, "feed m " + data));
    }

    private Work forecast(int rows, int inputs) throws IOException {
        Path data = csv(plant(rows, inputs));
        Table table = table(data);
        return new Work(
                () -> series.forecast(table, HORIZON),
                Processes.rbfkit("forecast", data, "--horizon", HORIZON),
                List.of("forecast " + data + " --horizon " + HORIZON));
    }

    private Work simulate(int rows, int inputs) throws IOException {
        Options options = Options.DEFAULT.withStrategy("rols");
        Model model = series.fit(table(csv(plant(300, inputs))), options, SeriesOptions.DEFAULT.withLags("y:1-2"))
                .model();
        Path data = csv(plant(rows, inputs));
        Table table = table(data);
        Path file = saved(model);
        return new Work(
                () -> series.simulate(model, table),
                Processes.rbfkit("simulate", file, data),
                List.of("simulate " + file + " " + data));
    }

    /** To the Kalman filter and back. On the command line, a stream of a few rows takes over a saved state. */
    private Work swap(int units, int inputs) throws IOException {
        LiveModel live = live(units, inputs, "ran-lms");
        return new Work(
                () -> {
                    live.use(EKF, cap(units));
                    live.use("ran-lms", cap(units));
                    return live;
                },
                resumed(live, inputs, "--strategy", EKF),
                List.of("load m " + Processes.file(STATE), "swap m " + EKF + " --set max-units=" + units));
    }

    /** Of the Kalman filter. On the command line, a stream of a few rows reads the state and writes it again. */
    private Work checkpoint(int units, int inputs) throws IOException {
        LiveModel live = live(units, inputs, EKF);
        Path file = Processes.file("checkpoint.json");
        return new Work(
                () -> {
                    live.save(file);
                    return file;
                },
                resumed(live, inputs),
                List.of("load m " + Processes.file(STATE), "save m " + file + " --force"));
    }

    private ProcessBuilder resumed(LiveModel live, int inputs, String... options) throws IOException {
        Path state = Processes.file(STATE);
        Files.deleteIfExists(state);
        live.save(state);
        ProcessBuilder process = Processes.rbfkit("stream", csv(rows(10, inputs)), "--state", state);
        process.command().addAll(List.of(options));
        return process;
    }

    private LiveModel live(int units, int inputs, String strategy) {
        rbf.liveModels().forEach(LiveModel::close);
        LiveOptions options = LiveOptions.DEFAULT.from(model(units, inputs)).withSettings(cap(units));
        return learn(rbf.live("kept", options.withStrategy(strategy)), rows(5, inputs));
    }

    private static Map<String, String> cap(int units) {
        return Map.of("max-units", Integer.toString(units));
    }

    private static LiveModel learn(LiveModel live, Samples rows) {
        for (int row = 0; row < rows.rows(); row++) {
            live.learn(rows.input(row), rows.targets(row));
        }
        return live;
    }

    /** A model of exactly so many units. It need not be a good one. */
    private Model model(int units, int inputs) {
        Samples rows = rows(100, inputs);
        Model fitted = rbf.fit(Networks.inputs(rows), rows.target(0), Networks.selecting("rols", 1))
                .model();
        NetworkDraft network = new NetworkDraft(inputs, 1);
        double[] widths = new double[inputs];
        Arrays.fill(widths, 0.3 * Math.sqrt(inputs));
        for (int unit = 0; unit < units; unit++) {
            network.addUnit(rows.input(unit), widths, rows.targets(unit));
        }
        return new Model(
                fitted.recipe(), network.toNetwork(), fitted.experience(), fitted.provenance(), fitted.kernels());
    }

    private Path saved(Model model) throws IOException {
        Path file = Processes.file("swept.json");
        rbf.save(model, file);
        return file;
    }

    private static Samples rows(int count, int inputs) {
        return Friedman.rows(count, inputs, count, count);
    }

    /** A plant whose output follows its own past and its first input. */
    private static Samples plant(int count, int inputs) {
        double[][] x = Networks.inputs(rows(count, inputs));
        Random random = new Random(1);
        double[] y = new double[count];
        for (int row = 1; row < count; row++) {
            y[row] = 0.8 * y[row - 1] + Math.sin(4 * x[row][0]) + 0.05 * random.nextGaussian();
        }
        return Samples.of(x, y);
    }

    private static Path csv(Samples rows) throws IOException {
        return DataFiles.write("csv", rows);
    }

    private static Table table(Path file) {
        return DataReader.create().table(file, ReadOptions.DEFAULT);
    }
}
