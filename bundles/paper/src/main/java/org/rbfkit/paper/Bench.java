package org.rbfkit.paper;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.rbfkit.api.Options;
import org.rbfkit.api.Rbf;
import org.rbfkit.model.Network;
import org.rbfkit.model.Samples;
import org.rbfkit.model.strategy.Context;
import org.rbfkit.model.strategy.Inheritance;
import org.rbfkit.model.strategy.Learner;
import org.rbfkit.model.strategy.OnlineStrategy;
import org.rbfkit.model.strategy.Setting;
import org.rbfkit.model.strategy.Settings;

/** Sets up the papers' learners, or the one that was asked for, and runs them on each seed. */
final class Bench {
    static final String RAN_NO = "ran-no";
    static final String RAN_LMS = "ran-lms";
    static final String RAN_EKF = "ran-ekf";
    static final String GA_ROLS = "ga-rols";

    static final String FITNESS_NOTE = "As in the paper, the fitness of ga-rols is its score on the very set that is "
            + "reported, which flatters it. rbfkit fit never does this.";

    private static final Map<String, String> AS_PUBLISHED = Map.of("scaling", "none", "bias", "false");

    private final Rbf rbf;
    private final Trials trials;
    private final Options options;
    private final Context context;

    Bench(Rbf rbf, Trials trials) {
        this.rbf = rbf;
        this.trials = trials;
        this.options = Options.DEFAULT.withExecutor(trials.executor()).withCancellation(trials.cancelled());
        this.context = rbf.context(options);
    }

    /** Whether the papers' own learners all run, so that their claims can be tested. */
    boolean comparesAll() {
        return trials.strategy().isEmpty();
    }

    long firstSeed() {
        return trials.firstSeed();
    }

    /** The 1992 learners. A strategy with the growth rule gets those of the paper's settings that it declares. */
    List<Contender> sequential(Map<String, String> published) {
        return trials.strategy().map(List::of).orElse(List.of(RAN_NO, RAN_LMS, RAN_EKF)).stream()
                .map(id -> {
                    List<String> declared = rbf.onlineStrategy(id).settings().stream()
                            .map(Setting::name)
                            .toList();
                    Map<String, String> settings = new HashMap<>();
                    if (declared.contains("epsilon-max")) {
                        settings.putAll(published);
                        settings.putAll(AS_PUBLISHED);
                        settings.put("max-units", "200");
                        settings.keySet().retainAll(declared);
                    }
                    return new Contender(id, id, settings);
                })
                .toList();
    }

    /** The 1995 learner with and then without regularisation, or another strategy with its defaults and this cap. */
    List<Contender> twoLayer(int maxUnits, double tolerance) {
        Optional<String> other = trials.strategy().filter(id -> !id.equals(GA_ROLS));
        if (other.isPresent()) {
            return List.of(new Contender(other.get(), other.get(), Map.of()).with("max-units", maxUnits));
        }
        Contender regularised = published(GA_ROLS, maxUnits, tolerance);
        return List.of(regularised, regularised.with("lambda", 0).named(GA_ROLS + " lambda=0"));
    }

    static Contender published(String strategy, int maxUnits, double tolerance) {
        return new Contender(strategy, strategy, AS_PUBLISHED)
                .with("max-units", maxUnits)
                .with("tolerance", tolerance);
    }

    <T> List<Runs<T>> run(List<Contender> contenders, BiFunction<Contender, Long, T> trial) {
        int seeds = trials.seeds();
        List<T> outcomes = context.inParallel(
                contenders.size() * seeds,
                task -> trial.apply(contenders.get(task / seeds), trials.firstSeed() + task % seeds));
        return IntStream.range(0, contenders.size())
                .mapToObj(i -> new Runs<>(contenders.get(i), outcomes.subList(i * seeds, (i + 1) * seeds)))
                .toList();
    }

    Learner start(Contender contender, int inputs, long seed) {
        OnlineStrategy strategy = rbf.onlineStrategy(contender.strategy());
        return strategy.start(
                Inheritance.nothing(inputs, 1), Settings.of(strategy, contender.settings()), context.withSeed(seed));
    }

    Network fit(Contender contender, Samples training, long seed) {
        return rbf.trainer(options.withStrategy(contender.strategy())
                        .withSettings(contender.settings())
                        .withSeed(seed))
                .fit(training);
    }

    /** A fit in which the genetic search, and no other strategy, takes its fitness from the test rows. */
    Network fit(Contender contender, Samples training, Samples test, long seed) {
        if (!contender.strategy().equals(GA_ROLS)) {
            return fit(contender, training, seed);
        }
        int first = training.rows();
        double[][] x = new double[first + test.rows()][];
        double[] y = new double[x.length];
        Arrays.setAll(x, row -> row < first ? training.input(row) : test.input(row - first));
        Arrays.setAll(y, row -> row < first ? training.target(0)[row] : test.target(0)[row - first]);
        return fit(
                contender.with("held-out", (double) test.rows() / x.length).with("refit", false),
                Samples.of(x, y).withTimeOrder(true),
                seed);
    }

    double predict(Network network, double... x) {
        return network.value(x, context.kernels());
    }

    double rmse(Network network, Samples rows) {
        return rows.errors(network, context.kernels()).get(0);
    }

    /** Rows of one input. */
    static Samples curve(double[] x, double[] y) {
        return Samples.of(
                Arrays.stream(x).mapToObj(value -> new double[] {value}).toArray(double[][]::new), y);
    }

    static double[] map(double[] values, DoubleUnaryOperator function) {
        return Arrays.stream(values).map(function).toArray();
    }

    /** Evenly spaced values, with both ends. */
    static double[] grid(double from, double to, int count) {
        return IntStream.range(0, count)
                .mapToDouble(i -> from + (to - from) * i / (count - 1))
                .toArray();
    }
}
