package org.rbfkit.api.series;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rbfkit.api.data.Names;
import org.rbfkit.model.UsageException;

/**
 * What the user says about time. Automatic lags choose whatever is left open; stated lags take it as none.
 *
 * <pre>{@code
 * SeriesOptions dayAhead = SeriesOptions.forHorizon(24).withLags("load:1-3,24 temp:0").withFuture("temp");
 * }</pre>
 *
 * @param horizon the steps to forecast; 0 to aim at a free run from the inputs
 * @param future the inputs that are known ahead
 * @param transform null to leave it open
 * @param differences spans such as 1 and 12; null to leave them open
 * @param season the steps in a season; 0 to leave it open
 */
public record SeriesOptions(
        LagSpec lags,
        int horizon,
        List<String> future,
        Method method,
        @Nullable Transform transform,
        @Nullable List<Integer> differences,
        int season) {
    public static final SeriesOptions DEFAULT =
            new SeriesOptions(LagSpec.AUTO, 0, List.of(), Method.AUTO, null, null, 0);

    /** How steps beyond the first are forecast. */
    public enum Method {
        /** Whichever does better on the training rows. */
        AUTO,
        /** One step at a time, each from the forecasts before it. */
        RECURSIVE,
        /** Each step by outputs of its own, from measured values alone. */
        DIRECT
    }

    public SeriesOptions {
        future = List.copyOf(future);
        differences = differences == null ? null : List.copyOf(differences);
        if (horizon != 0) {
            SeriesRecipe.requireHorizon(horizon);
        }
    }

    public static SeriesOptions forHorizon(int steps) {
        return DEFAULT.withHorizon(steps);
    }

    public SeriesOptions withLags(String spec) {
        return new SeriesOptions(LagSpec.parse(spec), horizon, future, method, transform, differences, season);
    }

    public SeriesOptions withHorizon(int steps) {
        SeriesRecipe.requireHorizon(steps);
        return new SeriesOptions(lags, steps, future, method, transform, differences, season);
    }

    public SeriesOptions withFuture(String... inputs) {
        return new SeriesOptions(lags, horizon, List.of(inputs), method, transform, differences, season);
    }

    public SeriesOptions withMethod(Method other) {
        return new SeriesOptions(lags, horizon, future, other, transform, differences, season);
    }

    public SeriesOptions withTransform(Transform other) {
        return new SeriesOptions(lags, horizon, future, method, other, differences, season);
    }

    public SeriesOptions withDifferences(Integer... spans) {
        return new SeriesOptions(lags, horizon, future, method, transform, List.of(spans), season);
    }

    public SeriesOptions withSeason(int steps) {
        return new SeriesOptions(lags, horizon, future, method, transform, differences, steps);
    }

    /** The columns that these options name. */
    public List<String> names() {
        return Stream.concat(lags.names().stream(), future.stream()).toList();
    }

    /**
     * The recipe for these columns, with nothing tuned. An input whose lags are not stated gives its latest known
     * value, and a target gives none; under {@code auto} it gives its latest. With a horizon, lag 0 of an input that
     * is not known ahead becomes lag 1.
     */
    public SeriesRecipe recipe(List<String> inputs, List<String> targets, TimeStep step) {
        List<String> columns = Stream.concat(targets.stream(), inputs.stream()).toList();
        names().forEach(name -> find(columns, name));
        List<String> ahead =
                future.stream().map(name -> find(columns, name)).distinct().toList();
        List<Lags> all = new ArrayList<>();
        for (String target : targets) {
            List<Integer> steps = lags.isAuto() ? List.of(1) : stated(columns, target, true);
            if (ahead.contains(target) || steps.contains(0)) {
                throw new UsageException(Names.quote(target)
                        + " is the target, so it is not known ahead, and its lags start at 1 rather than 0.");
            }
            if (!steps.isEmpty()) {
                all.add(new Lags(target, steps));
            }
        }
        for (String input : inputs) {
            int first = horizon == 0 || ahead.contains(input) ? 0 : 1;
            List<Integer> steps = stated(columns, input, false);
            Stream<Integer> wanted = steps.isEmpty() ? Stream.of(0) : steps.stream();
            all.add(new Lags(input, wanted.map(lag -> Math.max(lag, first)).toList()));
        }
        if (method == Method.DIRECT && horizon == 0) {
            throw new UsageException("A direct forecast needs a horizon; give --horizon.");
        }
        return new SeriesRecipe(
                all,
                List.of(),
                transform == null ? Transform.NONE : transform,
                differences == null ? List.of() : differences,
                season,
                step,
                ahead,
                horizon,
                method == Method.DIRECT,
                List.of());
    }

    private List<Integer> stated(List<String> columns, String column, boolean isTarget) {
        return lags.columns().stream()
                .filter(some -> some.column().isEmpty() ? isTarget : column.equals(find(columns, some.column())))
                .flatMap(some -> some.steps().stream())
                .toList();
    }

    private static String find(List<String> columns, String name) {
        int index = Names.find(columns, name);
        if (index < 0) {
            throw new UsageException(Names.missing(columns, name, "The model"));
        }
        return columns.get(index);
    }
}
