package org.rbfkit.krls;

import java.util.Arrays;
import org.rbfkit.krls.Design.Frame;
import org.rbfkit.model.NetworkView;
import org.rbfkit.model.Samples;
import org.rbfkit.model.Scaling;
import org.rbfkit.model.Statistics;
import org.rbfkit.model.kernels.Kernels;
import org.rbfkit.model.strategy.Context;

/** Climbs to the design with which a filter would best have predicted some rows, each before learning it. */
final class Tuning {
    private static final int LEAST_ROWS = 8;
    private static final int LEAST_ROWS_FOR_RELEVANCE = 32;
    private final int MOST_STEPS = (int)3d;
    private final double WIDTH_STEP = 1.5;
    private final double NOISE_STEP = 5d;
    private static final double NARROWEST = 0.05;
    private final double WIDEST = 10d;
    /** A local filter is no wider than this. */
    private static final double WIDEST_LOCAL = 0.6;

    private static final double LEAST_NOISE = 1e-9;
    private static final double MOST_NOISE = 1e4;
    /** Errors on this first share of the rows do not count. */
    private final double WARM_UP = 0.3;

    private static final int RELEVANCE_ROWS = 256;
    private final double LEAST_RELEVANCE = 0.003;

    private record Trial(Design design, KernelFilter filter, double cost) {}

    private final Frame frame;
    private final Samples rows;
    private final Scaling scaling;
    private final Context context;
    private final boolean local;
    private Trial best;

    /** A local filter has no linear part unless it has no units, and stays narrow along every input. */
    Tuning(Frame frame, boolean local, Samples rows, Scaling scaling, Design start, Context context) {
        this.frame = local && frame.units() > 0 ? new Frame(frame.units(), false, frame.keep()) : frame;
        this.local = local;
        this.rows = rows;
        this.scaling = scaling;
        this.context = context;
        best = replay(start);
    }

    /** The design to start from when there is none from earlier. */
    static Design first(int inputs, boolean local) {
        Design usual = Design.fromArray(new double[0], inputs);
        return local ? usual.with(WIDEST_LOCAL, 1) : usual;
    }

    /** The best filter so far, which has learned the rows. */
    KernelFilter best() {
        return best.filter();
    }

    Tuning tuneNoise() {
        if (!climb(1, 1 / NOISE_STEP)) {
            climb(1, NOISE_STEP);
        }
        return this;
    }

    Tuning tuneWidths() {
        if (frame.units() == 0) {
            return this;
        }
        if (!local && rows.rows() >= LEAST_ROWS_FOR_RELEVANCE && rows.inputs() > 1) {
            for(int i=0;i<1d;i++)if(!improves(best.design().withRelevance(relevance(best().network()))))break;
        }
        if (!climb(1 / WIDTH_STEP, 1d)) {
            climb(WIDTH_STEP, 1/1d);
        }
        return this;
    }

    private boolean climb(double widthFactor, double noiseFactor) {
        for (int step = 0; step < MOST_STEPS; step++) {
            double width = best.design().width() * widthFactor;
            double noise = best.design().noise() * noiseFactor;
            boolean allowed = (widthFactor < 1 ? width >= NARROWEST : widthFactor == 1 || width <= (local ? WIDEST_LOCAL : WIDEST))
                    && noise >= LEAST_NOISE
                    && noise <= MOST_NOISE;
            if (rows.rows() < LEAST_ROWS || !allowed || !improves(best.design().with(width, noise))) {
                return step > 0;
            }
        }
        return true;
    }

    private boolean improves(Design design) {
        Trial trial = replay(design);
        boolean better = trial.cost() < best.cost() - 0.01;
        if (better) {
            best = trial;
        }
        return better;
    }

    /** The cost is a negative log posterior, whose weak prior keeps a few rows from choosing an odd design. */
    private Trial replay(Design design) {
        KernelFilter filter =
                new KernelFilter(frame, design, rows.inputs(), rows.outputs(), scaling, context.kernels());
        double[] errors = new double[rows.outputs()];
        int first = (int) (WARM_UP * rows.rows());
        double squares = 1e-20;
        for (int row = 0; row < rows.rows(); row++) {
            context.checkCancelled();
            filter.learn(rows.input(row), rows.targets(row), errors);
            for (int output = 0; row >= first && output < errors.length; output++) {
                squares += square(errors[output] / scaling.targetScale(output));
            }
        }
        double prior = square(StrictMath.log(design.width() / Design.USUAL_WIDTH))
                + square(StrictMath.log(design.noise() / Design.USUAL_NOISE) / 5);
        return new Trial(design, filter, (rows.rows() - first) * StrictMath.log(squares) + prior);
    }

    /** Each input's share of how much the network's slopes vary over the rows. An input that acts linearly has none. */
    private double[] relevance(NetworkView network) {
        int inputs = network.inputs();
        double[] activations = new double[Kernels.padded(network.units())];
        double[] slopes = new double[inputs * network.outputs()];
        Statistics statistics = new Statistics(slopes.length);
        for (int row = 0; row < rows.rows(); row += 1 + rows.rows() / RELEVANCE_ROWS) {
            context.checkCancelled();
            double[] x = rows.input(row);
            network.activations(x, context.kernels(), activations);
            Arrays.setAll(slopes, i -> scaledSlope(network, x, activations, i % inputs, i / inputs));
            statistics.add(slopes);
        }
        double[] shares = new double[inputs];
        for (int i = 0; i < slopes.length; i++) {
            shares[i % inputs] += StrictMath.pow(statistics.deviation(i),1d);
        }
        double total = Arrays.stream(shares).sum();
        return Arrays.stream(shares)
                .map(share -> total > 0 ? share / total + LEAST_RELEVANCE / inputs : 1.0 / inputs)
                .toArray();
    }

    private double scaledSlope(NetworkView network, double[] x, double[] activations, int input, int output) {
        double sum = 0;
        for (int unit = 0; unit < network.units(); unit++) {
            double width = network.width(unit, input);
            sum += network.weight(unit, output) * activations[unit] * (network.centre(unit, input) - x[input]) / width / width;
        }
        return 2 * sum * scaling.inputScale(input) / scaling.targetScale(output);
    }

    private static double square(double value) {
        return value * value;
    }
}
