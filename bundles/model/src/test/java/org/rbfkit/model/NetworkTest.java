package org.rbfkit.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.rbfkit.model.kernels.Kernels;

class NetworkTest {
    private static final Kernels KERNELS = Kernels.portable();

    @Property(tries = 60, seed = "1")
    void followsItsFormula(@ForAll long seed, @ForAll @IntRange(max = 20) int units) {
        Random random = new Random(seed);
        Network network = random(random, units);
        double[] x = random.doubles(3).toArray();
        for (int output = 0; output < 2; output++) {
            assertThat(network.values(x, KERNELS)[output]).isCloseTo(formula(network, x, output), within(1e-12));
        }
        assertThat(network.value(x, KERNELS)).isCloseTo(formula(network, x, 0), within(1e-12));
    }

    @Property(tries = 30, seed = "2")
    void aSumOfNetworksIsANetwork(@ForAll long seed) {
        Random random = new Random(seed);
        Network first = random(random, 5);
        Network second = random(random, 7);
        NetworkDraft sum = first.toDraft();
        sum.add(-0.5, second);
        double[] x = random.doubles(3).toArray();
        assertThat(sum.values(x, KERNELS)[1])
                .isCloseTo(formula(first, x, 1) - 0.5 * formula(second, x, 1), within(1e-12));
    }

    @Property(tries = 30, seed = "3")
    void scalingKeepsTheFunction(@ForAll long seed) {
        Random random = new Random(seed);
        Scaling scaling = new Scaling(
                new double[] {5, -3, 0}, new double[] {2, 0.1, 70}, new double[] {100, -1}, new double[] {9, 0.01});
        Network scaled = random(random, 6);
        Network user = scaling.toUser(scaled);
        double[] z = random.doubles(3).toArray();
        double[] x = {5 + 2 * z[0], -3 + 0.1 * z[1], 70 * z[2]};
        assertThat(formula(user, x, 0)).isCloseTo(100 + 9 * formula(scaled, z, 0), within(1e-9));
        assertThat(formula(scaling.toScaled(user), z, 1)).isCloseTo(formula(scaled, z, 1), within(1e-9));
    }

    @Property(tries = 20, seed = "4")
    void removingAUnitUndoesAddingIt(@ForAll @IntRange(max = 17) int units) {
        Network network = random(new Random(units), units);
        NetworkDraft draft = network.toDraft();
        draft.removeUnit(draft.addUnit(new double[3], new double[] {1, 1, 1}, new double[] {1, 2}));
        assertThat(draft.toNetwork()).isEqualTo(network);
    }

    @Test
    void isUntouchedByChangesToItsDraft() {
        NetworkDraft draft = random(new Random(1), 2).toDraft();
        Network before = draft.toNetwork();
        draft.setWeight(0, 0, 42);
        assertThat(before).isEqualTo(random(new Random(1), 2));
    }

    @Test
    void refusesARowOfAnotherLength() {
        assertThatThrownBy(() -> Network.empty(3, 1).value(new double[2], KERNELS))
                .hasMessageContaining("takes 3 inputs");
    }

    private static double formula(Network network, double[] x, int output) {
        double sum = network.bias(output);
        for (int j = 0; j < x.length; j++) {
            sum += network.slope(output, j) * (x[j] - network.origin(j));
        }
        for (int unit = 0; unit < network.units(); unit++) {
            double distance = 0;
            for (int j = 0; j < x.length; j++) {
                distance += Math.pow((x[j] - network.centre(unit, j)) / network.width(unit, j), 2);
            }
            sum += network.weight(unit, output) * Math.exp(-distance);
        }
        return sum;
    }

    private static Network random(Random random, int units) {
        NetworkDraft draft = new NetworkDraft(3, 2);
        for (int j = 0; j < 3; j++) {
            draft.setOrigin(j, random.nextGaussian());
            draft.setSlope(0, j, random.nextGaussian());
            draft.setSlope(1, j, random.nextGaussian());
        }
        draft.setBias(0, random.nextGaussian());
        draft.setBias(1, random.nextGaussian());
        for (int unit = 0; unit < units; unit++) {
            draft.addUnit(
                    random.doubles(3).toArray(),
                    random.doubles(3, 0.2, 2).toArray(),
                    random.doubles(2, -1, 1).toArray());
        }
        return draft.toNetwork();
    }
}
