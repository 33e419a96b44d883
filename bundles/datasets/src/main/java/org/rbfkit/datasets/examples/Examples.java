package org.rbfkit.datasets.examples;

import java.time.Period;
import java.time.YearMonth;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import org.rbfkit.api.data.Table;
import org.rbfkit.api.data.TimeColumn;
import org.rbfkit.api.data.TimeFormat;
import org.rbfkit.model.UsageException;

/** The tables that {@code example:NAME} stands for. The last column of each is its target. */
public final class Examples {
    private static final List<String> NAMES = List.of("co2", "hermite", "mackey-glass", "sine", "sunspots");
    private static final long SEED = 1;
    private static final int MACKEY_GLASS_ROWS = 3000;

    private Examples() {}

    public static List<String> names() {
        return NAMES;
    }

    /** The named example. {@code co2} and {@code sunspots} are time series; the others have inputs and a target. */
    public static Table table(String name) {
        Table.Builder table = switch (name) {
            case "co2" -> series("month", "uuuu-MM", Records.FIRST_CO2_MONTH, Period.ofMonths(1), name, Records.co2());
            case "hermite" -> curve(Generators::hermite, Generators.uniform(200, -4, 4, SEED), 0);
            case "mackey-glass" -> mackeyGlass();
            case "sine" -> curve(Generators::sine, Generators.uniform(1000, 0, 1, SEED), 0.02);
            case "sunspots" ->
                series(
                        "year",
                        "uuuu",
                        YearMonth.of(Records.FIRST_SUNSPOT_YEAR, 1),
                        Period.ofYears(1),
                        name,
                        Records.sunspots());
            default ->
                throw new UsageException(
                        "There is no example '" + name + "'. There are: " + String.join(", ", NAMES) + ".");
        };
        return table.source("example:" + name).build();
    }

    private static Table.Builder curve(DoubleUnaryOperator function, double[] x, double noise) {
        double[] y = Generators.withNoise(Arrays.stream(x).map(function).toArray(), noise, SEED);
        return Table.builder().numbers("x", x).numbers("y", y);
    }

    /** The 1992 paper's task: the value 50 steps ahead, from four past ones. */
    private static Table.Builder mackeyGlass() {
        int[] lags = {50, 56, 62, 68};
        int first = lags[lags.length - 1];
        double[] s = Generators.mackeyGlass(first + MACKEY_GLASS_ROWS, SEED);
        Table.Builder table = Table.builder();
        for (int lag : lags) {
            table.numbers("lag" + lag, Arrays.copyOfRange(s, first - lag, s.length - lag));
        }
        return table.numbers("y", Arrays.copyOfRange(s, first, s.length));
    }

    private static Table.Builder series(
            String time, String pattern, YearMonth first, Period step, String name, double[] values) {
        long[] millis = new long[values.length];
        Arrays.setAll(
                millis,
                row -> first.plus(step.multipliedBy(row))
                        .atDay(1)
                        .atStartOfDay()
                        .toInstant(ZoneOffset.UTC)
                        .toEpochMilli());
        return Table.builder()
                .column(new TimeColumn(time, millis, new TimeFormat(pattern, ZoneOffset.UTC)))
                .numbers(name, values);
    }
}
