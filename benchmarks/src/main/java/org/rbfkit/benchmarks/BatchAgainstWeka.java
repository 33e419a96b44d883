package org.rbfkit.benchmarks;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.rbfkit.api.Options;
import org.rbfkit.api.Rbf;
import org.rbfkit.api.Trainer;
import org.rbfkit.model.Network;
import org.rbfkit.model.Samples;
import weka.classifiers.functions.RBFRegressor;
import weka.core.Attribute;
import weka.core.DenseInstance;
import weka.core.Instances;
import weka.core.SelectedTag;

/** Batch auto against a search of Weka's RBFRegressor: nine fits on three quarters of the rows, and one on all. */
final class BatchAgainstWeka implements Comparison {
    private static final int INPUTS = 8;
    private static final int ROWS = 500;
    private static final int WARM_UP_ROWS = 200;
    private static final int[] UNITS = {4, 8, 16};
    private static final double[] RIDGES = {0.001, 0.01, 0.1};
    /** Weka's name for a width per unit and input, as ours have. */
    private static final int WIDTH_PER_UNIT_AND_INPUT = 3;

    @Override
    public String name() {
        return "batch";
    }

    @Override
    public List<Ratio> measure() throws Exception {
        Samples rows = Friedman.rows(ROWS, INPUTS, ROWS, 1);
        Samples test = Friedman.rows(ROWS, INPUTS, ROWS, 2);
        Trainer trainer = Rbf.create().trainer(Options.DEFAULT.withStrategy("auto"));
        trainer.fit(test);
        fit(test.slice(0, WARM_UP_ROWS), UNITS[0], RIDGES[0]);
        Timed<Network> ours = Timed.run(() -> trainer.fit(rows));
        Timed<RBFRegressor> theirs = Timed.run(() -> search(rows));
        String remark = String.format(
                Locale.ROOT,
                "test RMSE %.3f against %.3f",
                test.errors(ours.result(), trainer.context().kernels()).get(0),
                error(theirs.result(), test));
        String work = "batch auto on " + ROWS + " rows of " + INPUTS + " inputs";
        return List.of(new Ratio(work, "Weka RBFRegressor search", ours.seconds(), theirs.seconds(), 5, remark));
    }

    private static RBFRegressor search(Samples rows) throws Exception {
        Samples.Split split = rows.split(0.25, 1);
        RBFRegressor best = new RBFRegressor();
        double least = Double.POSITIVE_INFINITY;
        for (int units : UNITS) {
            for (double ridge : RIDGES) {
                RBFRegressor candidate = fit(split.training(), units, ridge);
                double error = error(candidate, split.validation());
                if (error < least) {
                    least = error;
                    best = candidate;
                }
            }
        }
        return fit(rows, best.getNumFunctions(), best.getRidge());
    }

    private static RBFRegressor fit(Samples rows, int units, double ridge) throws Exception {
        RBFRegressor regressor = new RBFRegressor();
        regressor.setNumFunctions(units);
        regressor.setRidge(ridge);
        regressor.setScaleOptimizationOption(new SelectedTag(WIDTH_PER_UNIT_AND_INPUT, RBFRegressor.TAGS_SCALE));
        regressor.buildClassifier(instances(rows));
        return regressor;
    }

    private static double error(RBFRegressor regressor, Samples rows) throws Exception {
        Instances instances = instances(rows);
        double squares = 0;
        for (int row = 0; row < rows.rows(); row++) {
            squares += Math.pow(rows.target(0)[row] - regressor.classifyInstance(instances.get(row)), 2);
        }
        return Math.sqrt(squares / rows.rows());
    }

    private static Instances instances(Samples rows) {
        List<Attribute> attributes = IntStream.rangeClosed(0, rows.inputs())
                .mapToObj(j -> new Attribute("column" + j))
                .toList();
        Instances instances = new Instances("rows", new ArrayList<>(attributes), rows.rows());
        instances.setClassIndex(rows.inputs());
        for (int row = 0; row < rows.rows(); row++) {
            instances.add(new DenseInstance(1, Friedman.joined(rows, row)));
        }
        return instances;
    }
}
