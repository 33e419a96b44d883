package org.rbfkit.auto.batch;

import java.util.Arrays;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.rbfkit.model.Network;
import org.rbfkit.model.NetworkDraft;
import org.rbfkit.model.Samples;
import org.rbfkit.model.Scaling;
import org.rbfkit.model.Statistics;

/**
 * Rows with mean 0 and deviation 1, but for class indicators, which stay 0 and 1. Inputs that never change are left
 * out. The values are rounded to a fine grid: training magnifies the last bits, and these depend on the units that the
 * data came in.
 */
final class Standardised {
    private static final double GRID = 0x1p20;
    private static final double IGNORING_WIDTH = 1e12;

    private final Scaling scaling;
    private final int inputs;
    private final int[] kept;
    private final Samples rows;

    Standardised(Samples samples) {
        inputs = samples.inputs();
        scaling = Scaling.standard(
                samples.inputStatistics(),
                samples.isClasses() ? new Statistics(samples.outputs()) : samples.targetStatistics());
        Samples scaled = scaling.apply(samples);
        Statistics spread = scaled.inputStatistics();
        int[] varying = IntStream.range(0, inputs)
                .filter(j -> spread.deviation(j) > 1 / GRID)
                .toArray();
        kept = varying.length > 0 ? varying : new int[] {0};
        rows = rounded(scaled, kept);
    }

    private Standardised(Standardised wider, int[] chosen) {
        inputs = wider.inputs;
        scaling = wider.scaling;
        kept = Arrays.stream(chosen).map(j -> wider.kept[j]).toArray();
        rows = chosen.length == wider.kept.length ? wider.rows : rounded(wider.rows, chosen);
    }

    /** The same rows with only these of their inputs. */
    Standardised keeping(int[] chosen) {
        return new Standardised(this, chosen);
    }

    private static Samples rounded(Samples scaled, int[] chosen) {
        double[][] x = new double[scaled.rows()][];
        Arrays.setAll(x, row -> rounded(Arrays.stream(chosen).mapToDouble(j -> scaled.input(row)[j])));
        double[][] y = new double[scaled.outputs()][];
        Arrays.setAll(y, output -> rounded(Arrays.stream(scaled.target(output))));
        return Samples.of(x, y).withTimeOrder(scaled.isTimeOrdered()).withClasses(scaled.isClasses());
    }

    private static double[] rounded(DoubleStream values) {
        return values.map(value -> (double) Math.round(value * GRID) / GRID).toArray();
    }

    Samples rows() {
        return rows;
    }

    /** A network over these rows, in the user's units and with all inputs. */
    Network toUser(Network network) {
        NetworkDraft draft = new NetworkDraft(inputs, network.outputs());
        double[] ignoring = new double[inputs];
        Arrays.fill(ignoring, IGNORING_WIDTH);
        for (int unit = 0; unit < network.units(); unit++) {
            draft.addUnit(new double[inputs], ignoring, new double[network.outputs()]);
            for (int j = 0; j < kept.length; j++) {
                draft.setCentre(unit, kept[j], network.centre(unit, j));
                draft.setWidth(unit, kept[j], network.width(unit, j));
            }
        }
        for (int output = 0; output < network.outputs(); output++) {
            draft.setBias(output, network.bias(output));
            for (int j = 0; j < kept.length; j++) {
                draft.setSlope(output, kept[j], network.slope(output, j));
            }
            for (int unit = 0; unit < network.units(); unit++) {
                draft.setWeight(unit, output, network.weight(unit, output));
            }
        }
        return scaling.toUser(draft);
    }
}
