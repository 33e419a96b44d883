package org.rbfkit.runtime.fit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.rbfkit.api.data.BadRowException;
import org.rbfkit.api.data.Row;
import org.rbfkit.api.data.Table;
import org.rbfkit.api.recipe.Recipe;
import org.rbfkit.api.recipe.RowEncoder;
import org.rbfkit.model.Finite;
import org.rbfkit.model.RbfException;
import org.rbfkit.model.Samples;

/** The rows that have a target and an input, as a recipe's numbers. Missing features are NaN until they are imputed. */
public final class UsableRows {
    private static final int MOST_NAMED = 3;

    private final Recipe recipe;
    private final double[][] features;
    private final double[][] targets;
    private final List<String> problems = new ArrayList<>();
    private int count;
    private int incomplete;
    private int withoutTarget;
    private int withoutInputs;
    private int unreadable;

    private UsableRows(Recipe recipe, int capacity, String source) {
        // An array a row, and room for the strategy's own work.
        long needed = 2L * capacity * (Double.BYTES * (long) (recipe.features() + recipe.outputs()) + 24);
        long heap = Runtime.getRuntime().maxMemory();
        if (needed > heap) {
            throw new RbfException(source + ": " + capacity + " rows of " + recipe.features() + " features need about "
                    + (needed >> 20) + " MB, past the heap limit of " + (heap >> 20)
                    + " MB. Use fewer inputs or rows, a larger -Xmx, or stream them.");
        }
        this.recipe = recipe;
        features = new double[capacity][];
        targets = new double[recipe.outputs()][capacity];
    }

    /** The table's usable rows, in the order of the recipe's time column if it has one. */
    public static UsableRows of(Table table, Recipe recipe) {
        RowEncoder inputs = new RowEncoder(recipe.inputs(), table.names(), table.source());
        RowEncoder outputs = new RowEncoder(recipe.targets(), table.names(), table.source());
        UsableRows rows = new UsableRows(recipe, table.rows(), table.source());
        rows.unreadable = table.unreadableRows();
        for (int index : order(table, recipe)) {
            Row row = table.row(index);
            try {
                rows.add(inputs.encode(row), outputs.encode(row));
            } catch (BadRowException e) {
                rows.unreadable++;
                if (rows.problems.size() < MOST_NAMED) {
                    rows.problems.add("Skipped " + e.getMessage() + ".");
                }
            }
        }
        return rows;
    }

    /** The usable rows of arrays, in which NaN is missing. Rows of another length, and infinities, are refused. */
    public static UsableRows of(double[][] x, double[] y, Recipe recipe) {
        if (x.length != y.length) {
            throw new RbfException("x has " + x.length + " rows, but y has " + y.length + " values.");
        }
        UsableRows rows = new UsableRows(recipe, x.length, "x");
        for (int row = 0; row < x.length; row++) {
            if (x[row].length != recipe.features()) {
                throw new RbfException(
                        "Row " + row + " of x has " + x[row].length + " values, not " + recipe.features() + ".");
            }
            if (Math.abs(y[row]) > Finite.LIMIT || Arrays.stream(x[row]).anyMatch(v -> Math.abs(v) > Finite.LIMIT)) {
                throw new RbfException(
                        "Row " + row + " holds a number that is infinite or past ±" + Finite.LIMIT + ".");
            }
            rows.add(x[row], new double[] {recipe.targets().get(0).isMissing(y[row]) ? Double.NaN : y[row]});
        }
        return rows;
    }

    /** Earliest first. A row without a time stays behind the one before it. */
    private static int[] order(Table table, Recipe recipe) {
        IntStream rows = IntStream.range(0, table.rows());
        if (recipe.time() == null) {
            return rows.toArray();
        }
        int column = table.indexOf(recipe.time());
        double[] times = new double[table.rows()];
        boolean ascending = true;
        for (int row = 0; row < times.length; row++) {
            double previous = row == 0 ? Double.NEGATIVE_INFINITY : times[row - 1];
            double time = table.column(column).isMissing(row)
                    ? previous
                    : table.row(row).number(column);
            ascending &= time >= previous;
            times[row] = time;
        }
        return ascending
                ? rows.toArray()
                : rows.boxed()
                        .sorted(Comparator.comparingDouble(row -> times[row]))
                        .mapToInt(Integer::intValue)
                        .toArray();
    }

    private void add(double[] x, double[] y) {
        for (double target : y) {
            if (Double.isNaN(target)) {
                withoutTarget++;
                return;
            }
        }
        if (!recipe.hasAnyInput(x)) {
            withoutInputs++;
            return;
        }
        features[count] = recipe.markMissing(x);
        incomplete += features[count] == x ? 0 : 1;
        for (int output = 0; output < y.length; output++) {
            targets[output][count] = y[output];
        }
        count++;
    }

    public int count() {
        return count;
    }

    public int skipped() {
        return withoutTarget + withoutInputs + unreadable;
    }

    /** How many of the usable rows lack a feature. */
    public int incomplete() {
        return incomplete;
    }

    /** What was skipped or imputed, as sentences. */
    public List<String> notes() {
        List<String> notes = new ArrayList<>(problems);
        note(notes, "Skipped ", unreadable > problems.size() ? unreadable : 0, " that could not be read.");
        note(notes, "Skipped ", withoutTarget, " with no target.");
        note(notes, "Rejected ", withoutInputs, " with no inputs.");
        note(notes, "Imputed a missing input in ", incomplete, ", by its mean.");
        return notes;
    }

    private static void note(List<String> notes, String before, int rows, String after) {
        if (rows > 0) {
            notes.add(before + rows + (rows == 1 ? " row" : " rows") + after);
        }
    }

    /** Every row, imputed from all of them. */
    public Samples samples() {
        int[] all = IntStream.range(0, count).toArray();
        return samples(all, means(all));
    }

    /** Each feature's mean over those of the given rows that have it; 0 if none does. */
    double[] means(int[] rows) {
        double[] means = new double[recipe.features()];
        int[] present = new int[means.length];
        for (int row : rows) {
            for (int j = 0; j < means.length; j++) {
                if (!Double.isNaN(features[row][j])) {
                    means[j] += (features[row][j] - means[j]) / ++present[j];
                }
            }
        }
        return means;
    }

    /** The given rows, with {@code fill} in place of each missing feature. */
    Samples samples(int[] rows, double[] fill) {
        double[][] x = new double[rows.length][];
        double[][] y = new double[targets.length][rows.length];
        for (int i = 0; i < rows.length; i++) {
            x[i] = filled(features[rows[i]], fill);
            for (int output = 0; output < y.length; output++) {
                y[output][i] = targets[output][rows[i]];
            }
        }
        return Samples.of(x, y).withClasses(recipe.classifies());
    }

    private static double[] filled(double[] row, double[] fill) {
        double[] result = row;
        for (int j = 0; j < row.length; j++) {
            if (Double.isNaN(row[j])) {
                result = result == row ? row.clone() : result;
                result[j] = fill[j];
            }
        }
        return result;
    }
}
