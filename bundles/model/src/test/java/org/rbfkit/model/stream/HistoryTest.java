package org.rbfkit.model.stream;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.rbfkit.model.RbfException;
import org.rbfkit.model.Samples;
import org.rbfkit.model.kernels.Kernels;
import org.rbfkit.model.strategy.Inheritance;

class HistoryTest {
    private final History history = new History(Inheritance.nothing(1, 1), Kernels.portable());
    private final Random random = new Random(1);

    @Test
    void aLongStayAtOnePointLeavesRowsEverywhereElse() {
        add(2000, 0, 10, 0);
        history.rescale(0);
        add(20_000, 5, 5.01, 0);
        Samples rows = history.rescale(0);
        assertThat(rows.rows()).isEqualTo(history.capacity());
        for (int place = 0; place < 10; place++) {
            assertThat(count(rows.column(0), place, place + 1)).isGreaterThan(30);
        }
    }

    @Test
    void aNewRegimeSupersedesOldRowsOnlyWhereItHasBeen() {
        add(400, 0, 10, 0);
        history.rescale(0);
        add(200, 0, 5, 1);
        Samples rows = history.rescale(400);
        assertThat(count(rows.target(0), 1, 2)).isEqualTo(200);
        assertThat(count(rows.column(0), 5.1, 10)).isGreaterThan(170);
        assertThat(count(rows.column(0), 0, 5)).isLessThan(240);
    }

    @Test
    void aLoneWildRowIsTurnedAwayAndAShortBurstIsLeftOutOfRefits() {
        add(500, 0, 1, 0);
        assertThat(history.admits(new double[] {9999}, new double[] {0.5})).isFalse();
        add(3, 9999, 10_000, 0);
        add(10, 0, 1, 0);
        assertThat(history.count()).isEqualTo(513);
        assertThat(history.rescale(0).rows()).isEqualTo(510);
        assertThat(history.scaling().inputScale(0)).isBetween(0.25, 0.35);
    }

    @Test
    void aLastingMoveOutgrowsTheScaling() {
        add(500, 0, 1, 0);
        history.rescale(0);
        add(100, 0, 1, 0);
        assertThat(history.isOutgrown()).isFalse();
        add(20, 100, 101, 0);
        assertThat(history.isOutgrown()).isTrue();
        assertThat(count(history.rescale(0).column(0), 100, 101)).isEqualTo(19);
    }

    @Test
    void aTruncatedStateIsNamedAsDamaged() {
        add(50, 0, 1, 0);
        double[] truncated = Arrays.copyOf(history.toArray(), 60);
        assertThatThrownBy(() -> new History(truncated, 1, 1, Kernels.portable()))
                .isInstanceOf(RbfException.class)
                .hasMessageContaining("damaged");
    }

    private void add(int rows, double from, double to, double level) {
        for (int row = 0; row < rows; row++) {
            double[] x = {random.nextDouble(from, to)};
            double[] y = {level + random.nextDouble()};
            if (history.admits(x, y)) {
                history.add(x, y);
            }
        }
    }

    private static long count(double[] values, double from, double to) {
        return Arrays.stream(values)
                .filter(value -> value >= from && value < to)
                .count();
    }
}
