package org.rbfkit.paper;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

/** One learner's outcome for each seed. */
record Runs<T>(Contender contender, List<T> outcomes) {
    String name() {
        return contender.name();
    }

    T first() {
        return outcomes.get(0);
    }

    Finding finding(String quantity, ToDoubleFunction<T> measure) {
        return Finding.of(
                name(), quantity, outcomes.stream().mapToDouble(measure).toArray());
    }

    double median(ToDoubleFunction<T> measure) {
        return finding("", measure).median();
    }

    /** The median at each point of a curve. */
    double[] medians(Function<T, double[]> curve) {
        Runs<double[]> curves =
                new Runs<>(contender, outcomes.stream().map(curve).toList());
        double[] medians = new double[curves.first().length];
        Arrays.setAll(medians, point -> curves.median(values -> values[point]));
        return medians;
    }

    static <T> List<Chart.Curve> curves(List<Runs<T>> all, double[] x, Function<T, double[]> curve) {
        return all.stream()
                .map(runs -> Chart.Curve.line(runs.name(), x, runs.medians(curve)))
                .toList();
    }
}
