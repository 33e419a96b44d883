package org.rbfkit.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.rbfkit.api.Model;
import org.rbfkit.api.data.Figures;
import org.rbfkit.api.data.Names;
import org.rbfkit.cli.parts.PredictionWriter;
import org.rbfkit.cli.parts.Session;
import org.rbfkit.series.Forecast;
import org.rbfkit.series.KeyedForecast;
import org.rbfkit.series.ManySeries;
import org.rbfkit.series.Step;

/** Prints the forecasts of many series. One that failed keeps its rows, which are rejected. */
final class KeyedSteps {
    private static final int MOST_NOTES = 20;

    private KeyedSteps() {}

    static void print(Session session, ManySeries series, List<KeyedForecast> results) {
        List<Forecast> made = results.stream()
                .map(KeyedForecast::forecast)
                .filter(Objects::nonNull)
                .toList();
        Model model = made.get(0).model();
        boolean timed =
                made.stream().anyMatch(forecast -> forecast.steps().get(0).timeText() != null);
        PredictionWriter writer =
                new PredictionWriter(session.out(), model.recipe(), timed ? List.of("time", "key") : List.of("key"));
        for (KeyedForecast result : results) {
            Forecast forecast = result.forecast();
            if (forecast == null) {
                session.messages().badRow(String.valueOf(result.problem()));
            }
            for (int ahead = 0; ahead < made.get(0).steps().size(); ahead++) {
                Step step = forecast == null
                        ? new Step(Double.NaN, null, model.rejected(String.valueOf(result.problem())), List.of())
                        : forecast.steps().get(ahead);
                if (timed) {
                    writer.write(step.predictions(), step.timeText(), result.key());
                } else {
                    writer.write(step.predictions(), result.key());
                }
            }
        }
        session.out().flush();
        sayNotes(session, results);
        if (series.rowsWithoutKey() > 0) {
            session.messages().warn("Left out " + Figures.count(series.rowsWithoutKey(), "row") + " without a key.");
        }
        session.messages()
                .say("Forecast " + Names.list(model.recipe().targetNames()) + " for " + made.size() + " of "
                        + Figures.count(results.size(), "key") + ".");
    }

    private static void sayNotes(Session session, List<KeyedForecast> results) {
        List<String> notes = new ArrayList<>();
        for (KeyedForecast result : results) {
            Forecast forecast = result.forecast();
            if (forecast != null) {
                forecast.notes().forEach(note -> notes.add("Key " + Names.quote(result.key()) + ": " + note));
            }
        }
        notes.stream().limit(MOST_NOTES).forEach(session.messages()::say);
        if (notes.size() > MOST_NOTES) {
            session.messages().say("And " + Figures.count(notes.size() - MOST_NOTES, "more note") + ".");
        }
    }
}
