package org.rbfkit.paper;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.rbfkit.api.Rbf;
import org.rbfkit.model.UsageException;

/**
 * The experiments of Kadirkamanathan and Niranjan (1992) and of Chen, Wu and Alkadhimi (1995).
 *
 * <pre>{@code
 * Result result = Experiment.HERMITE.run(rbf, Trials.DEFAULT.withSeeds(25));
 * result.findings().forEach(finding -> System.out.println(finding + " " + finding.verdict()));
 * }</pre>
 */
public enum Experiment {
    HERMITE(1992, "The Hermite polynomial from 40 points, presented cyclically"),
    HERMITE_NOISE(1992, "The Hermite polynomial with noise, at both values of error-min"),
    MACKEY_GLASS(1992, "Mackey-Glass 50 steps ahead, one row at a time"),
    SINE(1995, "The noisy sine at 14 dB, and its surface over rho and lambda"),
    SINE_NOISE(1995, "The sine at several signal-to-noise ratios"),
    NOISY_MACKEY_GLASS(1995, "Mackey-Glass at 40 dB with 25 centres, several steps ahead"),
    SUNSPOTS(1995, "Sunspots with 25 centres, trained on 1761-1979 and tested on 1700-1760");

    private static final int SEQUENTIAL_PAPER = 1992;

    private final int year;
    private final String title;

    Experiment(int year, String title) {
        this.year = year;
        this.title = title;
    }

    /** The experiment with this {@link #id}, or all those of the paper of this year. */
    public static List<Experiment> named(String name) {
        List<Experiment> found = Arrays.stream(values())
                .filter(experiment -> experiment.id().equalsIgnoreCase(name)
                        || Integer.toString(experiment.year).equals(name))
                .toList();
        if (found.isEmpty()) {
            List<String> ids = Arrays.stream(values()).map(Experiment::id).toList();
            throw new UsageException(
                    "There is no experiment '" + name + "'. Choose from: " + String.join(", ", ids) + ", 1992, 1995.");
        }
        return found;
    }

    /** The name that users choose it by, such as {@code hermite-noise}. */
    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** The year of its paper. */
    public int year() {
        return year;
    }

    public String title() {
        return title;
    }

    /** Whether it needs a strategy that learns one row at a time. The others take either kind. */
    public boolean isOnline() {
        return year == SEQUENTIAL_PAPER;
    }

    public Result run(Rbf rbf, Trials trials) {
        Function<Bench, Result> experiment = switch (this) {
            case HERMITE -> Hermite::run;
            case HERMITE_NOISE -> HermiteNoise::run;
            case MACKEY_GLASS -> OnlineMackeyGlass::run;
            case SINE -> Sine::optimum;
            case SINE_NOISE -> Sine::noiseSweep;
            case NOISY_MACKEY_GLASS -> MultiStep::mackeyGlass;
            case SUNSPOTS -> MultiStep::sunspots;
        };
        return experiment.apply(new Bench(rbf, trials));
    }
}
