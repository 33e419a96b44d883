package org.rbfkit.shell;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rbfkit.api.LiveModel;
import org.rbfkit.api.Prediction;
import org.rbfkit.api.data.Names;
import org.rbfkit.api.data.Table;
import org.rbfkit.api.recipe.Recipe;
import org.rbfkit.api.recipe.RowEncoder;
import org.rbfkit.api.recipe.Variable;
import org.rbfkit.api.series.SeriesRecipe;
import org.rbfkit.cli.parts.LevelOption;
import org.rbfkit.cli.parts.PredictionWriter;
import org.rbfkit.cli.parts.Session;
import org.rbfkit.model.RbfException;
import org.rbfkit.model.UsageException;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code rbf:predict NAME VALUE...} */
final class PredictCommand extends ModelCommand {
    private static final String SOURCE = "the command";

    @Parameters(
            index = "1..*",
            paramLabel = "VALUE",
            description = "Each input in order, or as COL=VALUE. An empty one is missing.")
    private List<String> values = new ArrayList<>();

    @Option(names = "--horizon", paramLabel = "H", description = "With lags: the next H steps, the inputs held.")
    private @Nullable Integer horizon;

    @Mixin
    private LevelOption level = new LevelOption();

    @Override
    void run(Session session, LiveModel model) {
        Recipe recipe = model.model().recipe();
        List<List<Prediction>> steps = recipe.series() == null && horizon == null
                ? List.of(model.predictAll(inputs(recipe), level.get()))
                : forecast(model, recipe);
        String reason = steps.get(0).get(0).reason();
        if (reason != null) {
            throw new RbfException(reason);
        }
        PredictionWriter writer = new PredictionWriter(session.out(), recipe, List.of());
        steps.forEach(writer::write);
    }

    /** Without values, the inputs stay as they last were. */
    private List<List<Prediction>> forecast(LiveModel model, Recipe recipe) {
        int steps = horizon == null ? 1 : horizon;
        SeriesRecipe.requireHorizon(steps);
        double[] held =
                new double[recipe.inputs().stream().mapToInt(Variable::slots).sum()];
        Arrays.fill(held, Double.NaN);
        double[][] rows = new double[steps][];
        Arrays.fill(rows, values.isEmpty() ? held : inputs(recipe));
        return model.forecast(rows, level.get());
    }

    private double[] inputs(Recipe recipe) {
        List<String> names = recipe.inputNames();
        if (values.size() != names.size()) {
            throw new UsageException(
                    names.isEmpty()
                            ? "The model has no inputs."
                            : "Give one value each for " + Names.list(names) + ".");
        }
        boolean named = values.stream().allMatch(value -> value.contains("="));
        Table.Builder builder = Table.builder().source(SOURCE);
        for (int i = 0; i < values.size(); i++) {
            String[] cell = named ? values.get(i).split("=", 2) : new String[] {names.get(i), values.get(i)};
            builder.labels(cell[0], cell[1].isBlank() ? null : cell[1]);
        }
        Table row = builder.build();
        return new RowEncoder(recipe.inputs(), row.names(), SOURCE).encode(row.row(0));
    }
}
