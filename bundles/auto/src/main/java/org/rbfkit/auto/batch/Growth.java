package org.rbfkit.auto.batch;

import java.util.Arrays;
import java.util.OptionalDouble;
import java.util.SplittableRandom;
import java.util.function.IntToDoubleFunction;
import org.rbfkit.model.Network;
import org.rbfkit.model.NetworkDraft;
import org.rbfkit.model.Samples;
import org.rbfkit.model.role.SelectionRule;
import org.rbfkit.model.role.SubsetSelector;
import org.rbfkit.model.strategy.Context;

/** Adds units to a network by selecting, among candidates of many shapes, those that best fit its errors. */
final class Growth {
    private static final int LEAST_CANDIDATES = 300;
    private static final int ROWS = 1500;
    private static final double LAMBDA = 0.1;
    /** A candidate stands on the worst fitted of so many random rows. */
    private static final int DRAWS = 3;

    private static final double WIDEST = 100;

    private Growth() {}

    /** The network with up to {@code count} more units. The {@code usualWidth} of each input shapes the first ones. */
    static Network add(int count, Network network, Samples samples, IntToDoubleFunction usualWidth, Context context) {
        Samples some = samples.sample(Math.max(ROWS, 4 * count), context.seed());
        double[][] x = new double[some.rows()][];
        Arrays.setAll(x, some::input);
        Samples errors = Samples.of(x, Estimate.of(network, context.kernels()).errors(some));

        SplittableRandom random = new SplittableRandom(context.seed());
        NetworkDraft candidates = new NetworkDraft(network.inputs(), network.outputs());
        while (candidates.units() < Math.max(LEAST_CANDIDATES, 3 * count)) {
            candidates.addUnit(
                    badlyFitted(errors, random), widths(network, usualWidth, random), new double[network.outputs()]);
        }
        Network chosen = context.role(SubsetSelector.class)
                .candidates(candidates.toNetwork(), errors, context)
                .select(new SelectionRule(OptionalDouble.of(LAMBDA), count, 0, true))
                .network();
        NetworkDraft sum = network.toDraft();
        sum.add(1, chosen);
        return sum.toNetwork();
    }

    private static double[] badlyFitted(Samples errors, SplittableRandom random) {
        int worst = 0;
        double largest = -1;
        for (int draw = 0; draw < DRAWS; draw++) {
            int row = random.nextInt(errors.rows());
            double size = Arrays.stream(errors.targets(row)).map(Math::abs).sum();
            if (size > largest) {
                worst = row;
                largest = size;
            }
        }
        return errors.input(worst);
    }

    /** Those of one of the units, or a third of the time the usual ones, mostly narrowed, and varied by input. */
    private static double[] widths(Network network, IntToDoubleFunction usualWidth, SplittableRandom random) {
        int unit = random.nextInt(-network.units() / 2 - 1, network.units());
        double narrowing = random.nextDouble(-1.5, 0.3);
        double[] widths = new double[network.inputs()];
        for (int j = 0; j < widths.length; j++) {
            double model = Math.min(WIDEST, unit < 0 ? usualWidth.applyAsDouble(j) : network.width(unit, j));
            widths[j] = model * StrictMath.exp(narrowing + random.nextDouble(-0.7, 0.7));
        }
        return widths;
    }
}
