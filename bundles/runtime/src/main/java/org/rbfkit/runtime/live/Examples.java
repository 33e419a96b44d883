package org.rbfkit.runtime.live;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.rbfkit.api.data.BadRowException;
import org.rbfkit.api.data.Row;
import org.rbfkit.api.data.Table;
import org.rbfkit.api.recipe.Recipe;
import org.rbfkit.api.recipe.SampleReader;
import org.rbfkit.api.series.LagWindow;

/** What a whole table teaches a model with lags. */
final class Examples {
    private Examples() {}

    /** The windows that cross no gap, bad row or missing value, in time order. */
    static List<LagWindow.Example> of(Recipe recipe, Table table) {
        SampleReader reader = new SampleReader(recipe, table.names(), table.source());
        LagWindow window = new LagWindow(recipe.layout(), 0);
        List<LagWindow.Example> examples = new ArrayList<>();
        for (Row row : inOrder(table, reader)) {
            double time = reader.time(row);
            if (window.stepsTo(time) > 0) {
                take(window, time, reader, row);
                Optional.ofNullable(window.example(0)).ifPresent(examples::add);
            }
        }
        return examples;
    }

    private static List<Row> inOrder(Table table, SampleReader reader) {
        return IntStream.range(0, table.rows())
                .filter(row -> reader.timeColumn() < 0
                        || !table.column(reader.timeColumn()).isMissing(row))
                .mapToObj(table::row)
                .sorted(Comparator.comparingDouble(reader::time))
                .toList();
    }

    private static void take(LagWindow window, double time, SampleReader reader, Row row) {
        double[] inputs = new double[window.layout().inputs()];
        double[] targets = new double[0];
        try {
            targets = reader.targets(row);
            inputs = reader.inputs(row);
        } catch (BadRowException gap) {
            Arrays.fill(inputs, Double.NaN);
        }
        window.advance(time, inputs, unfilled -> new double[0]);
        if (targets.length > 0) {
            window.measure(0, targets);
        }
    }
}
