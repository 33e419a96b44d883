package org.rbfkit.shell;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ForkJoinPool;
import org.rbfkit.api.Fit;
import org.rbfkit.api.LiveModel;
import org.rbfkit.api.Options;
import org.rbfkit.api.Score;
import org.rbfkit.api.data.Figures;
import org.rbfkit.api.data.Table;
import org.rbfkit.cli.parts.DataOptions;
import org.rbfkit.cli.parts.Session;
import org.rbfkit.cli.parts.Text;
import org.rbfkit.model.strategy.Context;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code rbf:refit NAME DATA} */
final class RefitCommand extends ModelCommand {
    @Parameters(index = "1", paramLabel = "DATA", description = "A file, or example:NAME.")
    private String data = "";

    @Option(names = "--strategy", paramLabel = "ID", description = "How to fit (auto).")
    private String strategy = Options.DEFAULT.strategy();

    @Option(names = "--set", paramLabel = "KEY=VALUE", description = "A setting of that strategy. Repeatable.")
    private Map<String, String> settings = new LinkedHashMap<>();

    @Option(names = "--seed", paramLabel = "N", description = "The seed of the fit (1).")
    private long seed = Options.DEFAULT.seed();

    @Option(names = "--background", description = "Return at once. The model goes on learning either way.")
    private boolean background;

    @Mixin
    private DataOptions reading = new DataOptions();

    private final Jobs jobs;

    RefitCommand(Jobs jobs) {
        this.jobs = jobs;
    }

    @Override
    void run(Session session, LiveModel model) {
        jobs.run(new Job(model, "refit"), job -> refit(session, job), session.messages(), background);
    }

    private void refit(Session session, Job job) {
        LiveModel model = job.model();
        Table rows =
                session.table(data, reading.reading().forModel(model.model()).build());
        Options options = Options.DEFAULT
                .withStrategy(strategy)
                .withSettings(settings)
                .withSeed(seed)
                .withExecutor(ForkJoinPool.commonPool())
                .withCancellation(job::isCancelled);
        try {
            Fit fit = model.refit(rows, options, Context.SAME_THREAD).join();
            fit.notes().forEach(session.messages()::say);
            session.messages().say("Refitted " + model.name() + ": " + Text.size(fit.model()) + ".");
            fit.heldOut().forEach(score -> session.messages().say(describe(score)));
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }

    private static String describe(Score score) {
        return "The held-out error of " + score.target() + " is " + Figures.figure(score.model())
                + "; a linear model's is " + Figures.figure(score.linear()) + ".";
    }
}
