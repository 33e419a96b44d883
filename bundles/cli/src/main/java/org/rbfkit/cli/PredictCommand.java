package org.rbfkit.cli;

import java.nio.file.Path;
import java.util.List;
import org.rbfkit.api.Model;
import org.rbfkit.api.Predictor;
import org.rbfkit.api.data.Figures;
import org.rbfkit.api.data.Names;
import org.rbfkit.api.data.RowSource;
import org.rbfkit.cli.parts.Action;
import org.rbfkit.cli.parts.BulkWriter;
import org.rbfkit.cli.parts.DataOptions;
import org.rbfkit.cli.parts.LevelOption;
import org.rbfkit.cli.parts.Session;
import org.rbfkit.cli.parts.StatusCounts;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code rbfkit predict MODEL DATA} */
final class PredictCommand implements Action {
    @Parameters(index = "0", paramLabel = "MODEL", description = "A file from fit -o or stream --state.")
    private Path file = Path.of("");

    @Parameters(index = "1", paramLabel = "DATA", description = DataOptions.DATA)
    private String data = "";

    @Mixin
    private LevelOption level = new LevelOption();

    @Mixin
    private DataOptions reading = new DataOptions();

    PredictCommand() {}

    PredictCommand(Path file, String data) {
        this.file = file;
        this.data = data;
    }

    /** Whether a command line is just {@code predict MODEL DATA}, for which the parser is not worth loading. */
    static boolean isWithoutOptions(String[] args) {
        return args.length == 3
                && args[0].equals("predict")
                && !args[1].startsWith("-")
                && (args[2].equals("-") || !args[2].startsWith("-"));
    }

    @Override
    public void run(Session session) {
        double share = level.get();
        Model model = session.model(file);
        try (RowSource rows = session.rows(
                data,
                reading.reading()
                        .datesMatter(model.recipe().series() != null)
                        .forModel(model)
                        .build())) {
            reading.requireNamedIn(rows.names(), rows.source());
            session.messages().sayNew(rows.notes());
            Predictor predictor = model.predictor(rows.names(), rows.source(), share);
            predictAll(session, model, predictor, rows);
            session.messages().sayNew(rows.notes());
            if (predictor.unknownLabels() > 0) {
                session.messages()
                        .say("Imputed an unseen category in " + Figures.count(predictor.unknownLabels(), "row") + ".");
            }
        }
    }

    private static void predictAll(Session session, Model model, Predictor predictor, RowSource rows) {
        String timeName = model.recipe().time();
        int time = timeName == null ? -1 : Names.find(rows.names(), timeName);
        StatusCounts counts = new StatusCounts(session.messages());
        try (BulkWriter writer =
                new BulkWriter(session.out(), model.recipe(), time < 0 ? List.of() : List.of("time"))) {
            predictor.predictAll(rows, (row, predictions) -> {
                counts.add(predictions.get(0));
                if (time < 0) {
                    writer.write(predictions);
                } else {
                    writer.write(predictions, row.problem() == null ? row.text(time) : null);
                }
                if (!rows.ready()) {
                    writer.flush();
                }
            });
        }
        counts.report();
    }
}
