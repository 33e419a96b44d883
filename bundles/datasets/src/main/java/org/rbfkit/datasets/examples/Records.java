package org.rbfkit.datasets.examples;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.time.YearMonth;
import java.util.Arrays;
import java.util.Objects;

/** Measured series in the public domain. Each resource credits its source. */
public final class Records {
    /** The year of the first of the {@link #sunspots}. */
    public static final int FIRST_SUNSPOT_YEAR = 1700;

    /** The month of the first {@link #co2} value. */
    public static final YearMonth FIRST_CO2_MONTH = YearMonth.of(1965, 1);

    private Records() {}

    /** The yearly Wolf sunspot numbers, 1700 to 2008. */
    public static double[] sunspots() {
        return read("sunspots.txt");
    }

    /** Keeling and Whorf's monthly CO2 at Mauna Loa in ppm, 1965 to 2001. */
    public static double[] co2() {
        return read("co2.txt");
    }

    private static double[] read(String resource) {
        try (InputStream in = Objects.requireNonNull(Records.class.getResourceAsStream(resource), resource)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .filter(line -> !line.startsWith("#"))
                    .flatMap(line -> Arrays.stream(line.split(" ")))
                    .mapToDouble(Double::parseDouble)
                    .toArray();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
