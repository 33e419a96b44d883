package org.rbfkit.ga;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.rbfkit.model.Network;
import org.rbfkit.model.Samples;
import org.rbfkit.model.kernels.Kernels;
import org.rbfkit.model.strategy.BatchStrategy;
import org.rbfkit.model.strategy.Context;
import org.rbfkit.model.strategy.Settings;
import org.rbfkit.rols.OrthogonalSelector;
import org.rbfkit.rols.Rols;

class GaRolsTest {
    private static final Context CONTEXT = Context.of(Kernels.portable(), 1, new OrthogonalSelector());

    /** Two Gaussians whose rho is 0.02. */
    private static Samples bumps(int rows, double noise) {
        Random random = new Random(rows);
        double[][] x = new double[rows][];
        double[] y = new double[rows];
        Arrays.setAll(x, row -> new double[] {random.nextDouble()});
        Arrays.setAll(
                y,
                row -> Math.exp(-Math.pow(x[row][0] - 0.25, 2) / 0.02)
                        - Math.exp(-Math.pow(x[row][0] - 0.75, 2) / 0.02)
                        + noise * random.nextGaussian());
        return Samples.of(x, y);
    }

    private static Network fit(BatchStrategy strategy, Samples rows, String... namesAndValues) {
        Map<String, String> given = new HashMap<>(Map.of("scaling", "none", "max-units", "2"));
        for (int i = 0; i < namesAndValues.length; i += 2) {
            given.put(namesAndValues[i], namesAndValues[i + 1]);
        }
        return strategy.fit(rows, Settings.of(strategy, given), CONTEXT);
    }

    @Test
    void findsTheTrueWidth() {
        Network network = fit(new GaRols(), bumps(400, 0.02));
        assertThat(Math.pow(network.width(0, 0), 2)).isBetween(0.017, 0.024);
    }

    @Test
    void withBothNumbersGivenItIsRols() {
        Samples rows = bumps(100, 0.1);
        assertThat(fit(new GaRols(), rows, "rho", "0.05", "lambda", "0.3"))
                .isEqualTo(fit(new Rols(), rows, "rho", "0.05", "lambda", "0.3"));
    }

    @Test
    void withoutRefitTheHeldOutRowsAreNotLearned() {
        Samples rows = bumps(100, 0.1).withTimeOrder(true);
        assertThat(fit(new GaRols(), rows, "rho", "0.05", "lambda", "0", "held-out", "0.4", "refit", "false"))
                .isEqualTo(fit(new Rols(), rows.slice(0, 60), "rho", "0.05", "lambda", "0"));
    }

    @Test
    void onManyRowsItSearchesASampleAndSolvesOnAll() {
        Network network = fit(new GaRols(), bumps(100_000, 0.05), "sample", "300");
        assertThat(bumps(500, 0).errors(network, CONTEXT.kernels()).get(0)).isLessThan(0.03);
    }

    @Test
    void stopsWhenCancelled() {
        GaRols strategy = new GaRols();
        Settings settings = Settings.of(strategy, Map.of());
        assertThatThrownBy(() -> strategy.fit(bumps(100, 0), settings, CONTEXT.withCancellation(() -> true)))
                .isInstanceOf(CancellationException.class);
    }
}
