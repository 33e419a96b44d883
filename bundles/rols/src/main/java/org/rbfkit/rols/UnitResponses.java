package org.rbfkit.rols;

import java.util.Arrays;
import java.util.List;
import org.rbfkit.model.kernels.Kernels;
import org.rbfkit.model.strategy.Context;

/** The responses of any units. */
final class UnitResponses implements Responses {
    private final List<Unit> units;
    private final double[][] columns;
    private final Kernels kernels;

    UnitResponses(List<Unit> units, RowBlock rows, Context context) {
        this.units = units;
        this.kernels = context.kernels();
        this.columns = new double[units.size()][rows.length()];
        for (int k = 0; k < columns.length; k++) {
            context.checkCancelled();
            units.get(k).respond(rows, columns[k], kernels);
        }
    }

    @Override
    public int candidates() {
        return columns.length;
    }

    @Override
    public double[] column(int candidate) {
        return columns[candidate].clone();
    }

    @Override
    public double[] squaredNorms() {
        return Arrays.stream(columns)
                .mapToDouble(column -> kernels.dot(column, 0, column, 0, column.length))
                .toArray();
    }

    @Override
    public void multiply(double[] vector, double[] out, int turn) {
        kernels.multiply(columns, columns.length, vector, vector.length, out);
    }

    @Override
    public Unit unit(int candidate) {
        return units.get(candidate);
    }
}
