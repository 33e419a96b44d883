package org.rbfkit.api.recipe;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rbfkit.api.data.Column;
import org.rbfkit.api.data.Kind;
import org.rbfkit.api.data.Limits;
import org.rbfkit.api.data.Names;
import org.rbfkit.api.data.NumberColumn;
import org.rbfkit.api.data.Table;
import org.rbfkit.api.recipe.RecipeChoice.Use;
import org.rbfkit.model.RbfException;
import org.rbfkit.model.UsageException;

/** Gives each column of a table its part in a recipe. */
final class RecipeChooser {
    private static final int STREAM_INPUT_SLOTS = 8;
    private static final int STREAM_CLASS_SLOTS = 16;

    /** Why a column is no input by default. When there is no other, the first kind that is present stands in. */
    private enum Unused {
        TIME("time"),
        COUNTER("record counter"),
        CONSTANT("constant"),
        IDENTIFIER("identifier"),
        EMPTY("empty");

        private final String reason;

        Unused(String reason) {
            this.reason = reason;
        }
    }

    private final Table table;
    private final Columns asked;
    private final Use use;
    private final List<String> notes = new ArrayList<>();

    RecipeChooser(Table table, Columns asked, Use use) {
        this.table = table;
        this.asked = asked;
        this.use = use;
    }

    RecipeChoice choose() {
        List<Column> ignored = named(asked.ignored());
        List<Column> targets = asked.targets().isEmpty() ? List.of(defaultTarget(ignored)) : named(asked.targets());
        List<Column> others = table.columns().stream()
                .filter(column -> !targets.contains(column) && !ignored.contains(column))
                .toList();
        Column time = asked.time() != null ? named(asked.time()) : clock(others);
        List<Column> inputs = asked.inputs().isEmpty() ? defaultInputs(others, time) : namedInputs(targets, ignored);
        // A number that is an input may be merely what the rows are sorted by.
        boolean keepsTime =
                time != null && (asked.time() != null || time.kind() == Kind.TIME || !inputs.contains(time));
        Recipe recipe = new Recipe(
                inputs.stream().map(this::input).toList(),
                targets.stream().map(this::target).toList(),
                keepsTime && time != null ? time.name() : null);
        return new RecipeChoice(recipe, notes);
    }

    private Column defaultTarget(List<Column> ignored) {
        List<String> excluded = named(asked.inputs()).stream().map(Column::name).toList();
        Column last = table.columns().stream()
                .filter(column -> !ignored.contains(column) && !excluded.contains(column.name()))
                .filter(column -> use.isStream() || !ColumnTraits.isEmpty(column))
                .reduce((first, second) -> second)
                .orElseThrow(() -> new RbfException(table.source() + " has no column left to be the target."));
        notes.add("The target is " + Names.quote(last.name()) + ", the last column; --target chooses another.");
        return last;
    }

    private static @Nullable Column clock(List<Column> columns) {
        return Stream.concat(columns.stream().filter(column -> column.kind() == Kind.TIME), columns.stream())
                .filter(ColumnTraits::isClock)
                .findFirst()
                .orElseGet(() -> columns.stream()
                        .filter(column -> column.kind() == Kind.TIME && column.size() == 1)
                        .findFirst()
                        .orElse(null));
    }

    private List<Column> namedInputs(List<Column> targets, List<Column> ignored) {
        List<Column> inputs = new ArrayList<>(named(asked.inputs()));
        inputs.removeAll(ignored);
        for (Column input : inputs) {
            if (targets.contains(input)) {
                throw new UsageException(Names.quote(input.name()) + " cannot be both an input and a target.");
            }
        }
        if (inputs.isEmpty() && use.needsInput()) {
            throw new UsageException("Every named input is also ignored.");
        }
        return inputs;
    }

    private List<Column> defaultInputs(List<Column> candidates, @Nullable Column time) {
        Map<Column, Unused> unused = new LinkedHashMap<>();
        List<Column> inputs = new ArrayList<>();
        for (Column column : candidates) {
            Unused why = column.equals(time) ? Unused.TIME : whyUnused(column);
            if (why == null) {
                inputs.add(column);
            } else {
                unused.put(column, why);
            }
        }
        if (inputs.isEmpty() && use.needsInput()) {
            Column only = standIn(unused);
            unused.remove(only);
            inputs.add(only);
        }
        if (!inputs.isEmpty()) {
            notes.add("The inputs are "
                    + Names.list(inputs.stream().map(Column::name).toList())
                    + "; --inputs or --ignore chooses others.");
        }
        unused.forEach((column, why) -> notes.add("Left out " + Names.quote(column.name()) + ": " + why.reason + "."));
        return inputs;
    }

    private Column standIn(Map<Column, Unused> unused) {
        return unused.entrySet().stream()
                .filter(entry -> entry.getValue() != Unused.EMPTY)
                .min(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .orElseThrow(() -> new RbfException(table.source() + " has no column to use as an input. "
                        + "To predict the target from its own past, give --lags."));
    }

    private @Nullable Unused whyUnused(Column column) {
        boolean mayMoveLater = use.isStream() && column.kind() == Kind.NUMBER;
        if (ColumnTraits.isEmpty(column)) {
            return mayMoveLater ? null : Unused.EMPTY;
        }
        if (column.kind() == Kind.TIME) {
            return Unused.TIME;
        }
        if (use.isStream() && ColumnTraits.isNamedLikeCounter(column)) {
            return Unused.COUNTER;
        }
        if (ColumnTraits.isConstant(column)) {
            return use.isStream() ? null : Unused.CONSTANT;
        }
        if (ColumnTraits.isCounter(column)) {
            return Unused.COUNTER;
        }
        return ColumnTraits.isIdentifier(column) ? Unused.IDENTIFIER : null;
    }

    private Variable input(Column column) {
        if (!use.isStream() && ColumnTraits.isEmpty(column)) {
            throw new RbfException(where(column) + " has no values, so it cannot be an input.");
        }
        return column.kind() == Kind.LABEL ? category(column, STREAM_INPUT_SLOTS) : number(column);
    }

    private Variable target(Column column) {
        if (column.kind() == Kind.TIME) {
            throw new RbfException(where(column) + " holds times, which cannot be a target. Name one with --target.");
        }
        if (column.kind() == Kind.NUMBER && !asked.classify()) {
            return number(column).withBounds(asked.bounds());
        }
        if (!asked.bounds().equals(Bounds.NONE)) {
            throw new UsageException("Bounds hold numbers, but " + where(column) + " holds classes.");
        }
        if (!asked.classify() && !use.isStream() && ColumnTraits.isIdentifier(column)) {
            throw new RbfException(where(column) + " is text that seldom repeats, so it is neither a number nor a "
                    + "class. Name the target with --target.");
        }
        return category(column, STREAM_CLASS_SLOTS);
    }

    private Variable number(Column column) {
        List<Double> found = column instanceof NumberColumn numbers ? numbers.missingCodes() : List.of();
        return Variable.number(column.name())
                .withMissingCodes(Stream.concat(asked.missingCodes().stream(), found.stream())
                        .distinct()
                        .toList());
    }

    private Variable category(Column column, int leastStreamSlots) {
        List<String> labels = ColumnTraits.labels(column);
        Limits.CATEGORIES.check(labels.size(), where(column));
        if (use.isStream()) {
            return Variable.category(column.name(), List.of(), Math.max(leastStreamSlots, labels.size() * 3 / 2));
        }
        if (labels.isEmpty()) {
            throw new RbfException(where(column) + " has no values.");
        }
        return Variable.category(column.name(), labels.stream().sorted().toList(), labels.size());
    }

    private List<Column> named(List<String> names) {
        return names.stream().map(this::named).distinct().toList();
    }

    private Column named(String name) {
        if (Names.find(table.names(), name) < 0) {
            throw new UsageException(Names.missing(table.names(), name, table.source()));
        }
        return table.column(name);
    }

    private String where(Column column) {
        return table.source() + ", column " + Names.quote(column.name());
    }
}
