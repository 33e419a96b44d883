package org.rbfkit.model.stream;

/**
 * The shares, none negative and adding up to one, in which some predictors would best have been mixed over recent
 * rows. Predictors whose errors differ get a share each, as their errors then partly cancel. Not thread-safe.
 */
public final class Mixture {
    private static final double KEEP = 0.99;
    private static final double LEVEL_ROWS = 30;
    /** No row counts for more than so many of a predictor's usual ones. */
    private static final double MOST_WEIGHT = 25;
    /** Pulls the shares of predictors that are alike towards each other. */
    private static final double RIDGE = 0.01;

    private final double[] shares;
    private final double[][] products;
    private double level;
    private double rows;

    /** A mixture that begins with the first predictor alone. */
    public Mixture(int predictors) {
        shares = new double[predictors];
        shares[0] = 1;
        products = new double[predictors][predictors];
    }

    public void save(Packer out) {
        out.array(shares).rows(products, products.length).number(level).number(rows);
    }

    public void restore(Unpacker saved) {
        saved.fill(shares).fillRows(products);
        level = saved.number();
        rows = saved.number();
    }

    public double share(int predictor) {
        return shares[predictor];
    }

    /** Takes each predictor's errors on a row, one for each output, and writes those that the mixture made on it. */
    public void observe(double[][] errors, double[] mixedErrors) {
        mix(errors, mixedErrors);
        double mixed = dot(mixedErrors, mixedErrors);
        double worst = 0;
        for (int i = 0; i < shares.length; i++) {
            worst = Math.max(worst, dot(errors[i], errors[i]) / Math.max(1, (1 - KEEP) * products[i][i]));
        }
        rows = Math.min(rows + 1, LEVEL_ROWS);
        level += (mixed - level) / rows;
        double usual = Math.max(level, worst / MOST_WEIGHT);
        if (usual > Double.MIN_NORMAL) {
            for (int i = 0; i < shares.length; i++) {
                for (int j = 0; j <= i; j++) {
                    products[i][j] = KEEP * products[i][j] + dot(errors[i], errors[j]) / usual;
                    products[j][i] = products[i][j];
                }
            }
            rebalance();
        }
    }

    private void mix(double[][] errors, double[] mixedErrors) {
        for (int output = 0; output < errors[0].length; output++) {
            double error = 0;
            for (int i = 0; i < shares.length; i++) {
                error += shares[i] * errors[i][output];
            }
            mixedErrors[output] = error;
        }
    }

    /** One sweep that moves the best amount between each pair. */
    private void rebalance() {
        for (int i = 0; i < shares.length; i++) {
            for (int j = 0; j < i; j++) {
                double curvature = (1 + RIDGE) * (products[i][i] + products[j][j]) - 2 * products[i][j];
                if (curvature > Double.MIN_NORMAL) {
                    double moved = Math.max(-shares[i], Math.min(shares[j], (slope(j) - slope(i)) / curvature));
                    shares[i] += moved;
                    shares[j] -= moved;
                }
            }
        }
    }

    private double slope(int i) {
        return dot(products[i], shares) + RIDGE * products[i][i] * shares[i];
    }

    private static double dot(double[] a, double[] b) {
        double sum = 0;
        for (int i = 0; i < a.length; i++) {
            sum += a[i] * b[i];
        }
        return sum;
    }
}
