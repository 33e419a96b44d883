package org.rbfkit.api.recipe;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rbfkit.api.data.BadRowException;
import org.rbfkit.api.data.Names;
import org.rbfkit.api.data.Row;
import org.rbfkit.model.Finite;

/**
 * Reads some of a recipe's variables from the rows of one source, matching columns by name. A missing cell gives NaN;
 * a label that the variable does not know sets no indicator. Immutable.
 */
public final class RowEncoder {
    private final List<Variable> variables;
    private final int[] columns;
    private final String source;
    private final int width;

    /** Finds each variable among the source's columns, or names the one that is not there. */
    public RowEncoder(List<Variable> variables, List<String> columnNames, String source) {
        this.variables = List.copyOf(variables);
        this.source = source;
        columns = variables.stream()
                .mapToInt(variable -> Names.indexOf(columnNames, variable.name(), source))
                .toArray();
        width = variables.stream().mapToInt(Variable::width).sum();
    }

    /**
     * The row's numbers, in a new array.
     *
     * @throws BadRowException if the row is unreadable, or a cell is not what its variable holds
     */
    public double[] encode(Row row) {
        double[] values = new double[width];
        for (int i = 0, at = 0; i < columns.length; i++) {
            Variable variable = variables.get(i);
            if (variable.isCategory()) {
                indicate(variable, row.text(columns[i]), values, at);
            } else {
                values[at] = number(variable, row, columns[i]);
            }
            at += variable.width();
        }
        return values;
    }

    /** The first label in the row that its variable does not know, if any. */
    public @Nullable String unknownLabel(Row row) {
        for (int i = 0; i < columns.length; i++) {
            Variable variable = variables.get(i);
            String label = variable.isCategory() ? row.text(columns[i]) : null;
            if (label != null && variable.levelOf(label) < 0) {
                return label;
            }
        }
        return null;
    }

    /** The variables, with the row's new labels in whatever free slots they have. */
    public List<Variable> withLabelsOf(Row row) {
        List<Variable> grown = new ArrayList<>();
        for (int i = 0; i < columns.length; i++) {
            Variable variable = variables.get(i);
            String label = variable.isCategory() ? row.text(columns[i]) : null;
            grown.add(label == null ? variable : variable.withLevel(label));
        }
        return grown;
    }

    private double number(Variable variable, Row row, int column) {
        double value = row.number(column);
        if (variable.isMissing(value)) {
            return Double.NaN;
        }
        if (!Finite.isUsable(value)) {
            throw BadRowException.cell(
                    source, row.line(), variable.name(), Double.toString(value), "within ±" + Finite.LIMIT);
        }
        return value;
    }

    private static void indicate(Variable variable, @Nullable String label, double[] values, int at) {
        if (label == null) {
            Arrays.fill(values, at, at + variable.slots(), Double.NaN);
            return;
        }
        int level = variable.levelOf(label);
        if (level >= 0) {
            values[at + level] = 1;
        }
    }
}
