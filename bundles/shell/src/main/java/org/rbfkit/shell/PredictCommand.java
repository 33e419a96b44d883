package org.rbfkit.shell;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.rbfkit.api.LiveModel;
import org.rbfkit.api.LiveStatus;
import org.rbfkit.api.Model;
import org.rbfkit.api.Prediction;
import org.rbfkit.api.Status;
import org.rbfkit.api.data.Names;
import org.rbfkit.api.data.Table;
import org.rbfkit.cli.parts.LevelOption;
import org.rbfkit.cli.parts.PredictionWriter;
import org.rbfkit.cli.parts.Session;
import org.rbfkit.model.RbfException;
import org.rbfkit.model.UsageException;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code rbf:predict NAME VALUE...} */
final class PredictCommand extends ModelCommand {
    private static final String SOURCE = "the command";

    @Parameters(
            index = "1..*",
            paramLabel = "VALUE",
            description = "Each input in order, or as COL=VALUE. An empty one is missing.")
    private List<String> values = new ArrayList<>();

    @Mixin
    private LevelOption level = new LevelOption();

    @Override
    void run(Session session, LiveModel live) {
        boolean warmingUp = live.status().phase() == LiveStatus.Phase.WARMING_UP;
        Model model = live.model();
        Table row = row(model.recipe().inputNames());
        List<Prediction> predictions =
                model.predictor(row.names(), SOURCE, level.get()).predict(row.row(0));
        String reason = predictions.get(0).reason();
        if (reason != null) {
            throw new RbfException(reason);
        }
        new PredictionWriter(session.out(), model.recipe(), List.of())
                .write(
                        warmingUp
                                ? Collections.nCopies(predictions.size(), Prediction.none(Status.WARMING_UP))
                                : predictions);
    }

    private Table row(List<String> inputs) {
        if (values.size() != inputs.size()) {
            throw new UsageException("Give one value for each of " + Names.list(inputs) + ".");
        }
        boolean named = values.stream().allMatch(value -> value.contains("="));
        Table.Builder row = Table.builder().source(SOURCE);
        for (int i = 0; i < values.size(); i++) {
            String[] cell = named ? values.get(i).split("=", 2) : new String[] {inputs.get(i), values.get(i)};
            row.labels(cell[0], cell[1].isBlank() ? null : cell[1]);
        }
        return row.build();
    }
}
