package org.rbfkit.model.stream;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import org.junit.jupiter.api.Test;

class MixtureTest {
    @Test
    void independentPredictorsGetSharesInverseToTheirVariances() {
        Mixture mixture = new Mixture(3);
        Random random = new Random(1);
        double[] means = new double[3];
        int rows = 20_000;
        for (int row = 0; row < rows; row++) {
            double[][] errors = {{2 * random.nextGaussian()}, {random.nextGaussian()}, {1e3 * random.nextGaussian()}};
            mixture.observe(errors, new double[1]);
            for (int i = 0; i < means.length; i++) {
                assertThat(mixture.share(i)).isNotNegative();
                means[i] += mixture.share(i) / rows;
            }
        }
        assertThat(means).containsExactly(new double[] {0.2, 0.8, 0}, within(0.02));
    }
}
