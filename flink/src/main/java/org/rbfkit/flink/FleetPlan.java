package org.rbfkit.flink;

import java.io.Serializable;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rbfkit.api.LiveState;
import org.rbfkit.api.data.BadRowException;
import org.rbfkit.api.data.Names;
import org.rbfkit.api.data.Row;
import org.rbfkit.api.recipe.Recipe;
import org.rbfkit.api.recipe.Variable;

/** What every new key starts from, and so which columns a {@link Reading} has. It travels in the saved-state format. */
public final class FleetPlan implements Serializable {
    private static final long serialVersionUID = 1;

    private final byte[] start;
    private final String source;

    /**
     * @param start the state of a new {@link org.rbfkit.api.LiveCore}, a {@link org.rbfkit.api.Fleet#start}, or a
     *     fitted model
     * @param source what messages call the rows' source
     */
    public FleetPlan(LiveState start, String source) {
        this.start = Services.bytesOf(new LiveState(start.model(), null, start.arrays()));
        this.source = source;
    }

    public LiveState start() {
        return Services.stateOf(start);
    }

    public String source() {
        return source;
    }

    /** The inputs, the targets, and then the time, unless there is none or it is an input. */
    public List<String> columns() {
        Recipe recipe = start().model().recipe();
        return Stream.of(recipe.inputNames().stream(), recipe.targetNames().stream(), Stream.ofNullable(recipe.time()))
                .flatMap(names -> names)
                .distinct()
                .toList();
    }

    /** Makes readings of the rows of a source with these columns. */
    public Function<Row, Reading> readerOf(List<String> names, String keyColumn) {
        Recipe recipe = start().model().recipe();
        List<String> labelled = Stream.concat(recipe.inputs().stream(), recipe.targets().stream())
                .filter(Variable::isCategory)
                .map(Variable::name)
                .toList();
        List<Cell> cells = columns().stream()
                .map(name -> new Cell(
                        Names.indexOf(names, name, source), labelled.contains(name), name.equals(recipe.time())))
                .toList();
        int key = Names.indexOf(names, keyColumn, source);
        return row -> read(row, key, cells);
    }

    private record Cell(int column, boolean isLabel, boolean isTime) {}

    private static Reading read(Row row, int key, List<Cell> cells) {
        double[] numbers = new double[cells.size()];
        @Nullable String[] texts = new String[cells.size()];
        if (row.problem() != null) {
            return new Reading("", row.line(), numbers, texts, row.problem());
        }
        for (int at = 0; at < numbers.length; at++) {
            Cell cell = cells.get(at);
            numbers[at] = cell.isLabel() ? Double.NaN : number(row, cell.column());
            if (cell.isLabel() || cell.isTime() || Double.isInfinite(numbers[at])) {
                texts[at] = row.text(cell.column());
            }
        }
        return new Reading(Objects.requireNonNullElse(row.text(key), ""), row.line(), numbers, texts, null);
    }

    private static double number(Row row, int column) {
        try {
            return row.number(column);
        } catch (BadRowException leftToTheModel) {
            return Double.POSITIVE_INFINITY;
        }
    }
}
