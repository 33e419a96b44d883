package org.rbfkit.benchmarks;

import com.yahoo.labs.samoa.instances.Attribute;
import com.yahoo.labs.samoa.instances.DenseInstance;
import com.yahoo.labs.samoa.instances.Instance;
import com.yahoo.labs.samoa.instances.Instances;
import com.yahoo.labs.samoa.instances.InstancesHeader;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import moa.classifiers.meta.AdaptiveRandomForestRegressor;
import org.rbfkit.api.Options;
import org.rbfkit.api.Rbf;
import org.rbfkit.model.Samples;
import org.rbfkit.model.strategy.Context;
import org.rbfkit.model.strategy.Inheritance;
import org.rbfkit.model.strategy.Learner;
import org.rbfkit.model.strategy.OnlineStrategy;
import org.rbfkit.model.strategy.Settings;

/**
 * Online auto against MOA's adaptive random forest. Each starts from nothing, and predicts every row before it learns
 * it. Our refits run in the same thread, and count.
 */
final class OnlineAgainstMoa implements Comparison {
    private static final int INPUTS = 8;
    private static final int[] ROWS = {10_000, 100_000};
    private static final int REGIME_ROWS = 25_000;
    private static final int WARM_UP_ROWS = 10_000;
    /** A short stream is repeated up to so many rows, and each side counts its best run. */
    private static final int TIMED_ROWS = 40_000;

    private static final int TREES = 30;

    @Override
    public String name() {
        return "online";
    }

    @Override
    public List<Ratio> measure() throws Exception {
        Samples warmUp = Friedman.rows(WARM_UP_ROWS, INPUTS, REGIME_ROWS, 2);
        auto(warmUp);
        forest(warmUp);
        return List.of(measure(ROWS[0]), measure(ROWS[1]));
    }

    private static Ratio measure(int count) throws Exception {
        Samples rows = Friedman.rows(count, INPUTS, REGIME_ROWS, 1);
        Timed<Double> ours = Timed.run(() -> auto(rows));
        Timed<Double> theirs = Timed.run(() -> forest(rows));
        for (int run = 1; run < TIMED_ROWS / count; run++) {
            ours = ours.orSooner(Timed.run(() -> auto(rows)));
            theirs = theirs.orSooner(Timed.run(() -> forest(rows)));
        }
        return new Ratio(
                "online auto on " + count + " rows of " + INPUTS + " inputs",
                "MOA AdaptiveRandomForestRegressor",
                ours.seconds(),
                theirs.seconds(),
                3,
                String.format(Locale.ROOT, "RMSE %.3f against %.3f", ours.result(), theirs.result()));
    }

    private static double auto(Samples rows) {
        Rbf rbf = Rbf.create();
        OnlineStrategy auto = rbf.onlineStrategy("auto");
        Context context = rbf.context(Options.DEFAULT);
        Learner learner = auto.start(Inheritance.nothing(INPUTS, 1), Settings.of(auto, Map.of()), context);
        double squares = 0;
        for (int row = 0; row < rows.rows(); row++) {
            squares += Math.pow(rows.target(0)[row] - learner.network().value(rows.input(row), context.kernels()), 2);
            learner.learn(rows.input(row), rows.targets(row));
        }
        return Math.sqrt(squares / rows.rows());
    }

    private static double forest(Samples rows) {
        List<Attribute> attributes = IntStream.rangeClosed(0, INPUTS)
                .mapToObj(j -> new Attribute("column" + j))
                .toList();
        Instances shape = new Instances("rows", attributes, 0);
        shape.setClassIndex(INPUTS);
        InstancesHeader header = new InstancesHeader(shape);
        AdaptiveRandomForestRegressor forest = new AdaptiveRandomForestRegressor();
        forest.ensembleSizeOption.setValue(TREES);
        forest.prepareForUse();
        forest.setModelContext(header);
        double squares = 0;
        for (int row = 0; row < rows.rows(); row++) {
            Instance instance = new DenseInstance(1, Friedman.joined(rows, row));
            instance.setDataset(header);
            squares += Math.pow(rows.target(0)[row] - forest.getVotesForInstance(instance)[0], 2);
            forest.trainOnInstance(instance);
        }
        return Math.sqrt(squares / rows.rows());
    }
}
