package org.rbfkit.shell;

import java.util.List;
import org.rbfkit.api.LiveFeed;
import org.rbfkit.api.LiveModel;
import org.rbfkit.api.LiveStatus;
import org.rbfkit.api.Model;
import org.rbfkit.api.Prediction;
import org.rbfkit.api.Status;
import org.rbfkit.api.data.Figures;
import org.rbfkit.api.data.Row;
import org.rbfkit.api.data.RowSource;
import org.rbfkit.cli.parts.DataOptions;
import org.rbfkit.cli.parts.Messages;
import org.rbfkit.cli.parts.Session;
import org.rbfkit.cli.parts.StatusCounts;
import org.rbfkit.datasets.ReadOptions;
import org.rbfkit.model.UsageException;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code rbf:feed NAME DATA} */
final class FeedCommand extends ModelCommand {
    @Parameters(index = "1", paramLabel = "DATA", description = "A file, or example:NAME.")
    private String data = "";

    @Option(names = "--rate", paramLabel = "N", description = "Rows a second (as fast as it can).")
    private double rate = Double.POSITIVE_INFINITY;

    @Option(names = "--background", description = "Return at once; see rbf:list, rbf:wait and rbf:cancel.")
    private boolean background;

    @Mixin
    private DataOptions reading = new DataOptions();

    private final Jobs jobs;

    FeedCommand(Jobs jobs) {
        this.jobs = jobs;
    }

    @Override
    void run(Session session, LiveModel model) {
        if (!(rate > 0)) {
            throw new UsageException("--rate must be more than 0 rows a second.");
        }
        ReadOptions options = reading.reading().forModel(model.model()).build();
        jobs.run(new Job(model, "feed"), job -> feed(session, options, job), session.messages(), background);
    }

    private void feed(Session session, ReadOptions options, Job job) {
        Messages messages = session.messages();
        Pace pace = new Pace(job, messages);
        try (RowSource rows = session.rows(data, options)) {
            reading.requireNamedIn(rows.names(), rows.source());
            messages.sayNew(rows.notes());
            job.model().feed(rows).run(Model.DEFAULT_LEVEL, pace);
            messages.sayNew(rows.notes());
        } finally {
            pace.counts.report();
        }
        LiveStatus status = job.model().status();
        messages.say("Fed " + data + " to " + status.name() + ": " + Figures.count(status.rows(), "row")
                + " learned in all, " + Figures.count(status.units(), "unit") + ", recent error "
                + Figures.figure(status.recentError()) + ".");
    }

    /** Holds the feed to the rate. Rows that the model has seen before take no time. */
    private final class Pace implements LiveFeed.Listener {
        private final long start = System.nanoTime();
        private final Job job;
        private final Messages messages;
        private final StatusCounts counts;
        private long rows;

        Pace(Job job, Messages messages) {
            this.job = job;
            this.messages = messages;
            counts = new StatusCounts(messages);
        }

        @Override
        public void answer(Row row, List<Prediction> predictions) {
            counts.add(predictions.get(0));
            rows += predictions.get(0).status() == Status.SEEN ? 0 : 1;
            job.rest((long) (rows * 1e9 / rate) - (System.nanoTime() - start));
        }

        @Override
        public void note(String sentence) {
            messages.say(sentence);
        }
    }
}
