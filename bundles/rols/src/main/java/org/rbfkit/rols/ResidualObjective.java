package org.rbfkit.rols;

import java.util.Arrays;
import org.rbfkit.model.kernels.Kernels;
import org.rbfkit.model.kernels.Symmetric;
import org.rbfkit.model.role.Parameters;
import org.rbfkit.model.role.Refiner;
import org.rbfkit.model.strategy.Context;

/** A caller's own errors, whose Jacobian arrives row by row and is multiplied out in blocks. */
final class ResidualObjective implements Objective {
    private final Refiner.Residuals residuals;
    private final Context context;

    ResidualObjective(Refiner.Residuals residuals, Context context) {
        this.residuals = residuals;
        this.context = context;
    }

    @Override
    public double squaredError(Parameters parameters) {
        return residuals.squaredError(parameters);
    }

    @Override
    public void linearise(Parameters parameters, NormalEquations equations) {
        double[][] columns = new double[equations.curvature.length][RowBlock.ROWS];
        residuals.linearise(parameters, (error, gradient) -> {
            int row = (int) (equations.errors++ % RowBlock.ROWS);
            for (int i = 0; i < equations.pull.length; i++) {
                columns[i][row] = gradient[i];
            }
            context.kernels().addScaled(error, gradient, equations.pull, equations.pull.length);
            if (row == RowBlock.ROWS - 1) {
                context.checkCancelled();
                Symmetric.addGram(columns, RowBlock.ROWS, equations.curvature, context.kernels());
            }
        });
        int left = (int) (equations.errors % RowBlock.ROWS);
        for (double[] column : columns) {
            Arrays.fill(column, left, column.length, 0);
        }
        Symmetric.addGram(columns, Kernels.padded(left), equations.curvature, context.kernels());
    }
}
