package org.rbfkit.simd;

import java.util.Arrays;
import java.util.SplittableRandom;
import org.rbfkit.model.kernels.Kernels;

/** One call of each kernel on seeded numbers. Arrays are longer than needed, so that a write past the end shows. */
enum Loop {
    ACTIVATIONS,
    ADD_SQUARED_DISTANCES,
    EXP,
    DOT,
    ADD_SCALED,
    MULTIPLY,
    ADD_ROWS,
    ADD_OUTER,
    COMBINE,
    MULTIPLY_PANELS,
    MULTIPLY_SYMMETRIC,
    ADD_SQUARES,
    DOWNDATE_AND_MULTIPLY;

    private static final int SPARE = 19;

    /** Everything that the call wrote or returned. */
    double[] run(Kernels kernels, int length) {
        SplittableRandom random = new SplittableRandom(length);
        int padded = Kernels.padded(length);
        int inputs = 1 + length % 5;
        double[] x = numbers(random, inputs);
        double[] a = numbers(random, inputs * padded + SPARE);
        double[] b = numbers(random, inputs * padded + SPARE);
        double[] out = numbers(random, padded + SPARE);
        double[][] matrix = {};
        switch (this) {
            case ACTIVATIONS -> kernels.activations(x, a, b, padded, out);
            case ADD_SQUARED_DISTANCES -> kernels.addSquaredDistances(a, 0.3, 1.7, out, length);
            case EXP -> kernels.exp(-2.5, a, out, length);
            case DOT -> out[0] = kernels.dot(a, length % 3, b, length % 7, length);
            case ADD_SCALED -> kernels.addScaled(-0.7, a, out, length);
            case MULTIPLY -> kernels.multiply(rows(random, 13, length + SPARE), length % 13, a, length, out);
            case ADD_ROWS -> kernels.addRows(rows(random, 13, length + SPARE), length % 13, a, length, out);
            case ADD_OUTER -> {
                matrix = new double[][] {b};
                kernels.addOuter(x, a, padded, b);
            }
            case COMBINE -> kernels.combine(x, a, b, padded, out);
            case MULTIPLY_PANELS -> {
                int from = length % 3;
                double[][] panels = rows(random, 2, (from + length) * Kernels.BLOCK + SPARE);
                matrix = rows(random, 1, Kernels.BLOCK * Kernels.BLOCK + SPARE);
                kernels.multiplyPanels(panels[0], panels[1], from, from + length, matrix[0]);
            }
            case MULTIPLY_SYMMETRIC ->
                kernels.multiplySymmetric(symmetric(random, padded), padded, a, out, length % 2 == 0);
            case ADD_SQUARES -> {
                matrix = symmetric(random, padded);
                double[][] vectors = rows(random, 2 * (length % 19), padded + SPARE);
                kernels.addSquares(matrix, padded, vectors, panels(vectors, padded));
            }
            case DOWNDATE_AND_MULTIPLY -> {
                matrix = symmetric(random, padded);
                kernels.downdateAndMultiply(matrix, padded, b, a, out);
            }
        }
        double[][] written = Arrays.copyOf(matrix, matrix.length + 1);
        written[matrix.length] = out;
        return Arrays.stream(written).flatMapToDouble(Arrays::stream).toArray();
    }

    private static double[] numbers(SplittableRandom random, int count) {
        return random.doubles(count, -1, 1).toArray();
    }

    private static double[][] rows(SplittableRandom random, int count, int length) {
        double[][] rows = new double[count][];
        Arrays.setAll(rows, row -> numbers(random, length));
        return rows;
    }

    private static double[][] panels(double[][] vectors, int size) {
        double[][] panels = new double[size / Kernels.BLOCK][vectors.length * Kernels.BLOCK];
        for (int k = 0; k < vectors.length; k++) {
            for (int i = 0; i < size; i++) {
                panels[i / Kernels.BLOCK][k * Kernels.BLOCK + i % Kernels.BLOCK] = vectors[k][i];
            }
        }
        return panels;
    }

    private static double[][] symmetric(SplittableRandom random, int size) {
        double[][] lower = new double[size][];
        Arrays.setAll(lower, i -> numbers(random, Kernels.padded(i + 1)));
        for (int i = 0; i < size; i++) {
            for (int j = i + 1; j < lower[i].length; j++) {
                lower[i][j] = lower[j][i];
            }
        }
        return lower;
    }
}
