package org.rbfkit.model.stream;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;
import org.rbfkit.model.Network;
import org.rbfkit.model.kernels.Kernels;
import org.rbfkit.model.strategy.Inheritance;

class ScheduleTest {
    private final Schedule schedule = new Schedule();
    private final History history = new History(Inheritance.nothing(1, 1), Kernels.portable());
    private final Random random = new Random(1);

    @Test
    void noticesLastingErrorsButNeitherNoiseNorOneOutlier() {
        observe(20_000, 1, 1);
        observe(1, 1e6, 1e6);
        observe(1000, 1, 1);
        assertThat(schedule.regimeStart()).isZero();
        observe(40, 10, 10);
        assertThat(schedule.regimeStart()).isBetween(20_995L, 21_005L);
    }

    @Test
    void aBadPatchIsNoChangeIfItsRowsFitOnceLearned() {
        observe(1000, 1, 1);
        observe(70, 10, 1);
        assertThat(schedule.regimeStart()).isZero();
    }

    @Test
    void endlessChangesCostBoundedWorkPerRow() {
        int rows = 200_000;
        long refitted = 0;
        for (int row = 0; row < rows; row++) {
            double deviation = row % 1000 < 40 ? 10 : 0.1;
            observe(1, deviation, deviation);
            if (schedule.isDue(history)) {
                history.rescale(0);
                schedule.refitted(history.capacity());
                refitted += history.capacity();
            }
        }
        assertThat(refitted).isBetween(rows / 20L, rows / 9L);
    }

    /** Rows whose errors have one deviation before they are learned and another after. The network answers zero. */
    private void observe(int rows, double before, double after) {
        for (int row = 0; row < rows; row++) {
            double noise = random.nextGaussian();
            history.add(new double[] {random.nextDouble()}, new double[] {after * noise});
            schedule.observe(Math.pow(before * noise, 2), history, () -> Network.empty(1, 1));
        }
    }
}
