package org.rbfkit.rols;

import java.util.Arrays;
import org.rbfkit.model.Samples;
import org.rbfkit.model.kernels.Kernels;
import org.rbfkit.model.kernels.Symmetric;
import org.rbfkit.model.role.Parameters;
import org.rbfkit.model.strategy.Context;

/**
 * The errors on some rows. Every column of the Jacobian is a feature of the row alone, times a weight: the features
 * are those of a network with one output and unit weights. So one Gram matrix of features serves all outputs.
 */
final class RowObjective implements Objective {
    private final Samples samples;
    private final Context context;
    private final Kernels kernels;

    RowObjective(Samples samples, Context context) {
        this.samples = samples;
        this.context = context;
        this.kernels = context.kernels();
    }

    @Override
    public double squaredError(Parameters parameters) {
        double[][] activations = new double[parameters.units()][RowBlock.ROWS];
        double sum = 0;
        for (int from = 0; from < samples.rows(); from += RowBlock.ROWS) {
            context.checkCancelled();
            for (double[] errors : errors(parameters, new RowBlock(samples, from, RowBlock.ROWS), activations)) {
                sum += kernels.dot(errors, 0, errors, 0, errors.length);
            }
        }
        return sum;
    }

    /** Each output's errors on a block. Leaves each unit's responses in {@code activations}. */
    private double[][] errors(Parameters p, RowBlock block, double[][] activations) {
        int rows = block.rows();
        for (int unit = 0; unit < p.units(); unit++) {
            double[] out = activations[unit];
            Arrays.fill(out, 0);
            for (int j = 0; j < p.inputs(); j++) {
                kernels.addSquaredDistances(
                        block.input(j), p.get(p.centreAt(unit, j)), p.get(p.sharpnessAt(unit, j)), out, rows);
            }
            kernels.exp(-1, out, out, rows);
        }
        double[] ones = block.ones();
        double[][] errors = new double[p.outputs()][];
        for (int output = 0; output < errors.length; output++) {
            errors[output] = block.copyOfTarget(output);
            kernels.addScaled(-p.get(p.biasAt(output)), ones, errors[output], rows);
            for (int j = 0; j < p.inputs(); j++) {
                kernels.addScaled(-p.get(p.slopeAt(output, j)), block.input(j), errors[output], rows);
            }
            for (int unit = 0; unit < p.units(); unit++) {
                kernels.addScaled(-p.get(p.weightAt(unit, output)), activations[unit], errors[output], rows);
            }
        }
        return errors;
    }

    @Override
    public void linearise(Parameters p, NormalEquations equations) {
        int count = Parameters.count(p.inputs(), 1, p.units());
        double[][] gram = p.outputs() == 1 ? equations.curvature : Symmetric.zeros(count);
        double[][] features = new double[gram.length][RowBlock.ROWS];
        double[][] activations = new double[p.units()][];
        Arrays.setAll(activations, unit -> features[Parameters.count(p.inputs(), 1, unit)]);
        double[][] pulls = new double[p.outputs()][count];
        double[] products = new double[count];
        for (int from = 0; from < samples.rows(); from += RowBlock.ROWS) {
            context.checkCancelled();
            RowBlock block = new RowBlock(samples, from, RowBlock.ROWS);
            double[][] errors = errors(p, block, activations);
            fillFeatures(p, block, features);
            Symmetric.addGram(features, block.length(), gram, kernels);
            for (int output = 0; output < errors.length; output++) {
                kernels.multiply(features, count, errors[output], block.length(), products);
                kernels.addScaled(1, products, pulls[output], count);
            }
        }
        spread(p, gram, pulls, equations);
        equations.errors = (long) samples.rows() * p.outputs();
    }

    /** Completes the features, given the activations among them. */
    private static void fillFeatures(Parameters p, RowBlock block, double[][] features) {
        int inputs = p.inputs();
        features[0] = block.ones();
        for (int j = 0; j < inputs; j++) {
            features[1 + j] = block.input(j);
        }
        for (int unit = 0; unit < p.units(); unit++) {
            int at = Parameters.count(inputs, 1, unit);
            for (int j = 0; j < inputs; j++) {
                derivatives(
                        features[at],
                        block.input(j),
                        p.get(p.centreAt(unit, j)),
                        p.get(p.sharpnessAt(unit, j)),
                        features[at + 1 + j],
                        features[at + 1 + inputs + j]);
            }
        }
    }

    /** {@code ∂φ/∂u = 2φ·s²(x − u)} and {@code ∂φ/∂s = −2φ·s(x − u)²}, in a loop that the JIT vectorises. */
    private static void derivatives(
            double[] phi, double[] x, double centre, double sharpness, double[] byCentre, double[] bySharpness) {
        double twice = 2 * sharpness;
        for (int i = 0; i < x.length; i++) {
            byCentre[i] = phi[i] * (x[i] - centre) * (twice * sharpness);
        }
        for (int i = 0; i < x.length; i++) {
            bySharpness[i] = phi[i] * (x[i] - centre) * (centre - x[i]) * twice;
        }
    }

    /** From features to parameters. With one output the two matrices are one, and each element is scaled in place. */
    private static void spread(Parameters p, double[][] gram, double[][] pulls, NormalEquations equations) {
        int size = p.size();
        int[] feature = new int[size];
        // The Jacobian's column i for an output is its feature times factors[i][output].
        double[][] factors = new double[size][p.outputs()];
        for (int output = 0; output < p.outputs(); output++) {
            for (int j = 0; j <= p.inputs(); j++) {
                feature[p.biasAt(output) + j] = j;
                factors[p.biasAt(output) + j][output] = 1;
            }
            for (int unit = 0; unit < p.units(); unit++) {
                int at = Parameters.count(p.inputs(), 1, unit);
                feature[p.weightAt(unit, output)] = at;
                factors[p.weightAt(unit, output)][output] = 1;
                for (int j = 0; j < 2 * p.inputs(); j++) {
                    feature[p.centreAt(unit, j)] = at + 1 + j;
                    factors[p.centreAt(unit, j)][output] = p.get(p.weightAt(unit, output));
                }
            }
        }
        for (int i = 0; i < size; i++) {
            for (int output = 0; output < pulls.length; output++) {
                equations.pull[i] += factors[i][output] * pulls[output][feature[i]];
            }
            for (int j = 0; j <= i; j++) {
                double shared = 0;
                for (int output = 0; output < pulls.length; output++) {
                    shared += factors[i][output] * factors[j][output];
                }
                equations.curvature[i][j] =
                        shared * gram[Math.max(feature[i], feature[j])][Math.min(feature[i], feature[j])];
            }
        }
    }
}
