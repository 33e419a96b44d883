package org.rbfkit.benchmarks;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ForkJoinPool;
import java.util.function.DoubleSupplier;
import org.rbfkit.api.Options;
import org.rbfkit.api.Rbf;
import org.rbfkit.api.Trainer;
import org.rbfkit.model.Samples;
import org.rbfkit.model.strategy.Progress;

/**
 * A whole {@code ga-rols} fit on two threads against a run of {@code rols} for each point that it evaluates. A point
 * that several individuals share counts once.
 */
final class GeneticAgainstRols implements Comparison {
    private static final int ROWS = 500;
    private static final int POPULATION = 100;
    private static final int GENERATIONS = 8;
    private static final double HELD_OUT = 0.25;
    private static final Options GENETIC = Options.DEFAULT
            .withStrategy("ga-rols")
            .with("population", POPULATION)
            .with("generations", GENERATIONS)
            .with("held-out", HELD_OUT)
            .with("scaling", "none");

    @Override
    public String name() {
        return "ga";
    }

    @Override
    public List<Ratio> measure() throws Exception {
        Map<Map<String, Double>, Double> errors = evaluations(Networks.rows(ROWS));
        double total = errors.values().stream().mapToDouble(error -> error).sum();
        Agreement.require("the held-out errors", total, new IndependentRuns(ROWS).getAsDouble());
        return List.of(new Ratio(
                "ga-rols on " + ROWS + " rows and two threads",
                "one run of rols per evaluation",
                Jmh.seconds(Search.class, ROWS),
                Jmh.seconds(IndependentRuns.class, ROWS),
                3,
                errors.size() + " distinct evaluations of " + POPULATION * GENERATIONS + " individuals"));
    }

    /** The settings that the search tries, with the held-out squared error of each. */
    private static Map<Map<String, Double>, Double> evaluations(Samples rows) {
        Map<Map<String, Double>, Double> errors = new LinkedHashMap<>();
        Progress listener = new Progress() {
            @Override
            public void report(String stage, double done) {}

            @Override
            public void tried(Map<String, Double> settings, double error) {
                errors.put(settings, error);
            }
        };
        Rbf.create().trainer(GENETIC.withProgress(listener)).fit(rows);
        return errors;
    }

    static final class Search implements DoubleSupplier {
        // The calling thread is the second.
        private final Trainer trainer = Rbf.create().trainer(GENETIC.withExecutor(new ForkJoinPool(1)));
        private final Samples rows;

        Search(int count) {
            rows = Networks.rows(count);
            // The harness's own warm-up holds few fits, and the JIT has no core to itself.
            for (int run = 0; run < 30; run++) {
                trainer.fit(rows);
            }
        }

        @Override
        public double getAsDouble() {
            return trainer.fit(rows).units();
        }
    }

    static final class IndependentRuns implements DoubleSupplier {
        private final List<Trainer> trainers;
        private final Samples.Split split;

        IndependentRuns(int count) {
            Rbf rbf = Rbf.create();
            Samples rows = Networks.rows(count);
            split = rows.split(HELD_OUT, Options.DEFAULT.seed());
            trainers = evaluations(rows).keySet().stream()
                    .map(point -> rbf.trainer(rols(point)))
                    .toList();
        }

        private static Options rols(Map<String, Double> point) {
            Options options = Options.DEFAULT.withStrategy("rols").with("scaling", "none");
            for (Map.Entry<String, Double> setting : point.entrySet()) {
                options = options.with(setting.getKey(), setting.getValue());
            }
            return options;
        }

        @Override
        public double getAsDouble() {
            return trainers.stream().mapToDouble(this::squaredError).sum();
        }

        private double squaredError(Trainer trainer) {
            double error = split.validation()
                    .errors(trainer.fit(split.training()), trainer.context().kernels())
                    .get(0);
            return error * error;
        }
    }
}
