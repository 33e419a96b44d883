package org.rbfkit.model.growth;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.SplittableRandom;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.rbfkit.model.Network;
import org.rbfkit.model.NetworkDraft;
import org.rbfkit.model.kernels.Kernels;

class ParameterVectorTest {
    private static final Kernels KERNELS = Kernels.portable();
    private static final int UNITS = 5;

    @Property(seed = "1", tries = 60)
    void theGradientAgreesWithFiniteDifferences(
            @ForAll long seed,
            @ForAll @IntRange(min = 1, max = 4) int inputs,
            @ForAll boolean bias,
            @ForAll boolean widths,
            @ForAll boolean scaled) {
        SplittableRandom random = new SplittableRandom(seed);
        Network network = network(random, inputs);
        double[] x = random.doubles(inputs, -1, 1).toArray();
        Metric metric = new Metric(inputs);
        if (scaled) {
            metric.setTarget(0.4);
            for (int j = 0; j < inputs; j++) {
                metric.setInput(j, 1 + j);
            }
        }
        GrowthSettings settings = new GrowthSettings(1, 0.1, 0.9, 0, 1, bias, scaled, UNITS);
        ParameterVector parameters = at(x, network.toDraft(), metric, settings, widths);
        assertThat(parameters.count()).isEqualTo((bias ? 1 : 0) + UNITS * (inputs + (widths ? 2 : 1)));
        for (int i = 0; i < parameters.count(); i++) {
            double[] direction = new double[parameters.count()];
            direction[i] = 1;
            double slope = 0;
            for (double step : new double[] {1e-6, -1e-6}) {
                NetworkDraft moved = network.toDraft();
                at(x, moved, metric, settings, widths).move(direction, step);
                slope += moved.value(x, KERNELS) / metric.target() / (2 * step);
            }
            assertThat(parameters.gradient()[i]).isCloseTo(slope, within(1e-7));
        }
    }

    @Example
    void aStepKeepsEachUnitsShapeAndLeavesUnitsPastTheCap() {
        Network before = network(new SplittableRandom(3), 2);
        NetworkDraft after = before.toDraft();
        GrowthSettings settings = new GrowthSettings(1, 0.1, 0.9, 0, 1, true, false, UNITS - 1);
        at(new double[2], after, new Metric(2), settings, true).descend(0.1);
        assertThat(after.width(0, 0)).isNotEqualTo(before.width(0, 0));
        assertThat(after.width(0, 0) / after.width(0, 1))
                .isCloseTo(before.width(0, 0) / before.width(0, 1), within(1e-12));
        assertThat(after.weight(UNITS - 1, 0)).isEqualTo(before.weight(UNITS - 1, 0));
    }

    private static ParameterVector at(
            double[] x, NetworkDraft network, Metric metric, GrowthSettings settings, boolean widths) {
        ParameterVector parameters =
                new ParameterVector(network, metric, new Excitation(x.length), settings, widths, KERNELS);
        if (settings.scaled()) {
            parameters.damp();
        }
        parameters.predict(x);
        return parameters;
    }

    private static Network network(SplittableRandom random, int inputs) {
        NetworkDraft draft = new NetworkDraft(inputs, 1);
        draft.setSlope(0, 0, 0.3);
        for (int unit = 0; unit < UNITS; unit++) {
            draft.addUnit(
                    random.doubles(inputs, -1, 1).toArray(),
                    random.doubles(inputs, 0.4, 3).toArray(),
                    random.doubles(1, -3, 3).toArray());
        }
        return draft.toNetwork();
    }
}
