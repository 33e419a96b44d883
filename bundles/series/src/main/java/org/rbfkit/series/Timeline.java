package org.rbfkit.series;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.rbfkit.api.Forecaster;
import org.rbfkit.api.Model;
import org.rbfkit.api.data.BadRowException;
import org.rbfkit.api.data.Figures;
import org.rbfkit.api.data.Names;
import org.rbfkit.api.data.Row;
import org.rbfkit.api.data.Table;
import org.rbfkit.api.data.TimeColumn;
import org.rbfkit.api.recipe.Recipe;
import org.rbfkit.api.recipe.SampleReader;
import org.rbfkit.api.series.LagWindow;
import org.rbfkit.api.series.TimeStep;
import org.rbfkit.model.RbfException;

/** A table's rows as the steps of a series: earliest first, at most one to a step, and with the gaps known. */
final class Timeline {
    private static final int MOST_NAMED = 3;
    /** With more repeated times than this share, the table is not one series. */
    private static final double MOST_REPEATS = 0.2;

    final Table table;
    final SampleReader reader;
    final List<Sample> samples = new ArrayList<>();
    final List<String> notes = new ArrayList<>();
    /** Why a row has no step of its own, by the row's index. */
    final Map<Integer, String> problems = new LinkedHashMap<>();

    private final Recipe recipe;
    private final TimeStep step;

    Timeline(Table table, Recipe recipe) {
        this.table = table;
        this.recipe = recipe;
        reader = new SampleReader(recipe, table.names(), table.source());
        step = isTimed() ? recipe.requireSeries().step() : TimeStep.ROWS;
        List<Sample> read = read();
        if (isNewestFirst(read)) {
            Collections.reverse(read);
            notes.add("The rows are in reverse time order, and were turned round.");
        }
        List<Sample> disordered = number(read);
        if (!disordered.isEmpty()) {
            notes.add("Put " + Figures.count(disordered.size(), "row") + " whose time is out of order in place: "
                    + named(disordered) + ".");
            read.sort(Comparator.comparingDouble(sample -> sample.time));
            number(read);
        }
        keepOneForEachStep(read);
        problems.values().stream().limit(MOST_NAMED).forEach(problem -> notes.add("Skipped " + problem + "."));
        if (problems.size() > MOST_NAMED) {
            notes.add("Skipped " + (problems.size() - MOST_NAMED) + " more such rows.");
        }
    }

    /** The usual step of a table's time column. */
    static TimeStep stepOf(Table table, String column) {
        int index = table.indexOf(column);
        double[] times = IntStream.range(0, table.rows())
                .filter(row -> !table.column(index).isMissing(row))
                .mapToDouble(row -> table.row(row).number(index))
                .toArray();
        return TimeStep.between(times, table.column(index) instanceof TimeColumn dates ? dates.format() : null);
    }

    boolean isTimed() {
        return reader.timeColumn() >= 0;
    }

    /** A sample's time, or else its step counted from 1. */
    double position(Sample sample) {
        return isTimed() ? sample.time : (double) (sample.step + 1);
    }

    /** How many samples there are up to the last that has a target. */
    int measured() {
        int count = samples.size();
        while (count > 0 && !samples.get(count - 1).hasAnyTarget()) {
            count--;
        }
        return count;
    }

    /** The sample of a step, if there is one. */
    @Nullable
    Sample at(long wanted) {
        Sample key = new Sample(0, 0, new double[0], new double[0]);
        key.step = wanted;
        int index = Collections.binarySearch(samples, key, Comparator.comparingLong(sample -> sample.step));
        return index < 0 ? null : samples.get(index);
    }

    /** The steps before a sample that have none, and no time by which a window would notice. */
    long unseenStepsBefore(int index) {
        return isTimed() || index == 0 ? 0 : samples.get(index).step - samples.get(index - 1).step - 1;
    }

    /** A window that has taken in so many of the samples. */
    LagWindow window(Model model, int count) {
        Forecaster forecaster = new Forecaster(model, Model.DEFAULT_LEVEL);
        LagWindow window = new LagWindow(model.recipe().layout(), 0);
        for (int index = 0; index < count; index++) {
            for (long gap = unseenStepsBefore(index); gap > 0; gap--) {
                window.advance(Double.NaN, window.layout().unknownInputs(), forecaster::estimate);
            }
            window.advance(samples.get(index).time, samples.get(index).inputs, forecaster::estimate);
            window.measure(0, samples.get(index).targets);
        }
        return window;
    }

    private List<Sample> read() {
        List<Sample> read = new ArrayList<>();
        for (int index = 0; index < table.rows(); index++) {
            Row row = table.row(index);
            try {
                read.add(new Sample(index, reader.time(row), reader.inputs(row), reader.targets(row)));
            } catch (BadRowException e) {
                problems.put(index, String.valueOf(e.getMessage()));
            }
        }
        return read;
    }

    private static boolean isNewestFirst(List<Sample> read) {
        return IntStream.range(1, read.size())
                        .map(i -> Double.compare(read.get(i).time, read.get(i - 1).time))
                        .sum()
                < 0;
    }

    /** Gives each sample its step, and returns those that lie before an earlier row. */
    private List<Sample> number(List<Sample> read) {
        List<Sample> disordered = new ArrayList<>();
        Sample latest = null;
        for (Sample sample : read) {
            long steps = latest == null ? 0 : isTimed() ? step.steps(latest.time, sample.time) : rows(latest, sample);
            sample.step = latest == null ? 0 : latest.step + steps;
            if (steps < 0) {
                disordered.add(sample);
            } else if (steps > 0 || latest == null) {
                latest = sample;
            }
        }
        return disordered;
    }

    /** Without times, a row that cannot be read is a gap. Lines that the reader left out may be such rows. */
    private long rows(Sample from, Sample to) {
        return table.unreadableRows() > 0 ? Math.max(1, table.line(to.row) - table.line(from.row)) : to.row - from.row;
    }

    private void keepOneForEachStep(List<Sample> read) {
        List<Sample> repeats = new ArrayList<>();
        for (Sample sample : read) {
            Sample first = samples.isEmpty() ? null : samples.get(samples.size() - 1);
            if (first == null || first.step != sample.step) {
                samples.add(sample);
                continue;
            }
            boolean inputsAgree = complete(first.inputs, sample.inputs);
            if (!complete(first.targets, sample.targets) || !inputsAgree) {
                repeats.add(sample);
            }
            problems.put(
                    sample.row,
                    table.source() + ", line " + table.line(sample.row) + ": its time, " + timeText(sample)
                            + ", is a duplicate of the step on line " + table.line(first.row));
        }
        if (repeats.size() > Math.max(MOST_NAMED, MOST_REPEATS * read.size())) {
            throw new RbfException(table.source() + " is not one even series: " + repeats.size() + " rows have a "
                    + "duplicate time, or one less than half a step after another: " + named(repeats) + ". Keep one "
                    + "row for each time, or take the rows as they come with --ignore "
                    + Names.quote(String.valueOf(recipe.time())) + ".");
        }
    }

    /** Fills in what the first row of a step lacks, such as a lab value. False if the two contradict each other. */
    private static boolean complete(double[] first, double[] second) {
        Arrays.setAll(first, i -> Double.isNaN(first[i]) ? second[i] : first[i]);
        return IntStream.range(0, first.length).allMatch(i -> Double.isNaN(second[i]) || first[i] == second[i]);
    }

    String timeText(Sample sample) {
        return String.valueOf(table.row(sample.row).text(reader.timeColumn()));
    }

    private String named(List<Sample> some) {
        List<String> names = some.stream()
                .limit(MOST_NAMED)
                .map(sample -> timeText(sample) + " on line " + table.line(sample.row))
                .toList();
        return String.join(", ", names) + (some.size() > MOST_NAMED ? " and more" : "");
    }
}
