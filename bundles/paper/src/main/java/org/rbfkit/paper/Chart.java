package org.rbfkit.paper;

import java.util.Arrays;
import java.util.List;

/** Curves that share their axes, of which either may want a log scale. */
public record Chart(String title, String xLabel, String yLabel, List<Curve> curves, boolean logX, boolean logY) {
    public Chart {
        curves = List.copyOf(curves);
    }

    Chart(String title, String xLabel, String yLabel, List<Curve> curves) {
        this(title, xLabel, yLabel, curves, false, false);
    }

    Chart withLogX() {
        return new Chart(title, xLabel, yLabel, curves, true, logY);
    }

    Chart withLogY() {
        return new Chart(title, xLabel, yLabel, curves, logX, true);
    }

    /** Named points, which are joined by a line unless they are {@code scattered}. */
    public record Curve(String name, List<Double> x, List<Double> y, boolean scattered) {
        static Curve line(String name, double[] x, double[] y) {
            return new Curve(name, boxed(x), boxed(y), false);
        }

        static Curve points(String name, double[] x, double[] y) {
            return new Curve(name, boxed(x), boxed(y), true);
        }
    }

    static List<Double> boxed(double[] values) {
        return Arrays.stream(values).boxed().toList();
    }
}
