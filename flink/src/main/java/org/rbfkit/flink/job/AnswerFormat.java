package org.rbfkit.flink.job;

import java.util.List;
import org.apache.flink.api.common.serialization.BulkWriter;
import org.apache.flink.core.fs.FSDataOutputStream;
import org.rbfkit.api.recipe.Recipe;
import org.rbfkit.cli.parts.Output;
import org.rbfkit.cli.parts.PredictionWriter;
import org.rbfkit.flink.Answer;
import org.rbfkit.flink.FleetPlan;

/** Writes the CSV of {@code stream --key}, and each row's line too, since the files mix the keys in their own way. */
record AnswerFormat(FleetPlan plan) implements BulkWriter.Factory<Answer> {
    @Override
    public BulkWriter<Answer> create(FSDataOutputStream file) {
        Recipe recipe = plan.start().model().recipe();
        boolean timed = recipe.time() != null;
        Output out = new Output(file);
        PredictionWriter csv =
                new PredictionWriter(out, recipe, timed ? List.of("time", "key", "line") : List.of("key", "line"));
        return new BulkWriter<>() {
            @Override
            public void addElement(Answer answer) {
                String line = Long.toString(answer.line());
                if (timed) {
                    csv.write(answer.predictions(), answer.time(), answer.key(), line);
                } else {
                    csv.write(answer.predictions(), answer.key(), line);
                }
            }

            @Override
            public void flush() {
                out.flush();
            }

            @Override
            public void finish() {
                out.flush();
            }
        };
    }
}
