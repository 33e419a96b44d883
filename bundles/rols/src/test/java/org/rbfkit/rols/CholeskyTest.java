package org.rbfkit.rols;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.junit.jupiter.api.Test;
import org.rbfkit.model.kernels.Cholesky;
import org.rbfkit.model.kernels.Kernels;
import org.rbfkit.model.kernels.Symmetric;

class CholeskyTest {
    @Property(tries = 35, seed = "1")
    void agreesWithEjml(@ForAll @IntRange(min = 1, max = 35) int size) {
        SplittableRandom random = new SplittableRandom(size);
        double[][] rows = new double[Kernels.padded(size)][];
        Arrays.setAll(rows, i -> random.doubles(13, -1, 1).toArray());
        double[] diagonal = random.doubles(size, 0.1, 1).toArray();
        double[][] gram = Symmetric.zeros(size);
        Symmetric.addGram(rows, 13, gram, Kernels.portable());
        Cholesky cholesky = new Cholesky(size, Kernels.portable());

        DMatrixRMaj a = new DMatrixRMaj(Arrays.copyOf(rows, size));
        DMatrixRMaj matrix = CommonOps_DDRM.diag(diagonal.clone());
        CommonOps_DDRM.multAddTransB(a, a, matrix);
        assertThat(cholesky.factor(gram, diagonal)).isTrue();
        assertThat(cholesky.logDeterminant()).isCloseTo(Math.log(CommonOps_DDRM.det(matrix)), within(1e-9));

        CommonOps_DDRM.invert(matrix);
        double[] b = random.doubles(size).toArray();
        assertThat(cholesky.solve(b))
                .containsExactly(CommonOps_DDRM.mult(matrix, new DMatrixRMaj(b), null).data, within(1e-9));
        double[][] inverse = cholesky.inverse();
        double[] inverseDiagonal = cholesky.inverseDiagonal();
        for (int i = 0; i < size; i++) {
            assertThat(inverseDiagonal[i]).isCloseTo(matrix.get(i, i), within(1e-9));
            for (int j = 0; j <= i; j++) {
                assertThat(inverse[i][j]).isCloseTo(matrix.get(i, j), within(1e-9));
            }
        }
    }

    @Test
    void refusesAMatrixThatIsNotPositive() {
        assertThat(new Cholesky(2, Kernels.portable()).factor(new double[][] {{1}, {2, 1}}, new double[2]))
                .isFalse();
    }
}
