package org.rbfkit.benchmarks;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleSupplier;
import org.rbfkit.api.Model;
import org.rbfkit.model.Network;
import smile.base.rbf.RBF;
import smile.math.distance.EuclideanDistance;
import smile.math.rbf.GaussianRadialBasis;
import smile.regression.RBFNetwork;

/** {@link Model#value} and {@link Model#values} against the same network in Smile. */
final class ValueAgainstSmile implements Comparison {
    private static final int[] UNITS = {56, 400};
    private static final int BATCH = 1024;
    private static final double[][] ROWS = Networks.inputs(Networks.rows(BATCH));
    private static final String PEER = "Smile RBFNetwork";

    @Override
    public String name() {
        return "value";
    }

    @Override
    public List<Ratio> measure() throws Exception {
        List<Ratio> ratios = new ArrayList<>();
        for (int units : UNITS) {
            Model model = Networks.model(units);
            Agreement.require(
                    "the values", model.values(ROWS), inSmile(model.network()).predict(ROWS));
            ratios.addAll(measure("value of one row", OurRow.class, SmileRow.class, units));
            ratios.addAll(measure("values of " + BATCH + " rows", OurBatch.class, SmileBatch.class, units));
        }
        return ratios;
    }

    private static List<Ratio> measure(
            String what, Class<? extends DoubleSupplier> ours, Class<? extends DoubleSupplier> theirs, int units)
            throws Exception {
        String work = what + " with " + units + " units";
        double smile = Jmh.seconds(theirs, units);
        return List.of(
                new Ratio(work, PEER, Jmh.seconds(ours, units), smile, 8, ""),
                new Ratio(work + " (portable)", PEER, Jmh.seconds(ours, units, Jmh.PORTABLE), smile, 1.5, ""));
    }

    /** Smile's Gaussian is {@code exp(−r² / 2σ²)}. */
    private static RBFNetwork<double[]> inSmile(Network network) {
        double[][] centres = new double[network.units()][];
        double[] weights = new double[centres.length];
        for (int unit = 0; unit < centres.length; unit++) {
            centres[unit] = Networks.centre(network, unit);
            weights[unit] = network.weight(unit, 0);
        }
        GaussianRadialBasis gaussian = new GaussianRadialBasis(Math.sqrt(Networks.RHO / 2));
        return new RBFNetwork<>(RBF.of(centres, gaussian, new EuclideanDistance()), weights, false);
    }

    static final class OurRow implements DoubleSupplier {
        private final Model model;
        private int row;

        OurRow(int units) {
            model = Networks.model(units);
        }

        @Override
        public double getAsDouble() {
            return model.value(ROWS[row++ & (BATCH - 1)]);
        }
    }

    static final class SmileRow implements DoubleSupplier {
        private final RBFNetwork<double[]> network;
        private int row;

        SmileRow(int units) {
            network = inSmile(Networks.model(units).network());
        }

        @Override
        public double getAsDouble() {
            return network.predict(ROWS[row++ & (BATCH - 1)]);
        }
    }

    record OurBatch(Model model) implements DoubleSupplier {
        OurBatch(int units) {
            this(Networks.model(units));
        }

        @Override
        public double getAsDouble() {
            return model.values(ROWS)[BATCH - 1];
        }
    }

    record SmileBatch(RBFNetwork<double[]> network) implements DoubleSupplier {
        SmileBatch(int units) {
            this(inSmile(Networks.model(units).network()));
        }

        @Override
        public double getAsDouble() {
            return network.predict(ROWS)[BATCH - 1];
        }
    }
}
