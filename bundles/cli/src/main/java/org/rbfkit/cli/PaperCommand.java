package org.rbfkit.cli;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ForkJoinPool;
import org.jspecify.annotations.Nullable;
import org.rbfkit.api.Rbf;
import org.rbfkit.api.data.Figures;
import org.rbfkit.cli.parts.Action;
import org.rbfkit.cli.parts.Session;
import org.rbfkit.paper.Experiment;
import org.rbfkit.paper.Result;
import org.rbfkit.paper.Trials;
import org.rbfkit.report.PaperReport;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code rbfkit paper}: our figures beside the published ones. */
final class PaperCommand implements Action {
    @Parameters(
            arity = "0..1",
            paramLabel = "EXPERIMENT",
            description = "hermite, hermite-noise, mackey-glass (1992); sine, sine-noise, noisy-mackey-glass, sunspots "
                    + "(1995); or a year. Default: all.")
    private @Nullable String name;

    @Option(names = "--strategy", paramLabel = "ID", description = "Run this strategy in place of the paper's own.")
    private @Nullable String strategy;

    @Option(names = "--seeds", paramLabel = "N", description = "How many seeds to run. Default: 5.")
    private int seeds = Trials.DEFAULT.seeds();

    @Option(names = "--seed", paramLabel = "N", description = "The first seed. Default: 1.")
    private long firstSeed = Trials.DEFAULT.firstSeed();

    @Mixin
    private ReportOption report = new ReportOption();

    @Override
    public void run(Session session) {
        report.check(session, null);
        Trials trials =
                new Trials(Optional.ofNullable(strategy), firstSeed, seeds, ForkJoinPool.commonPool(), () -> false);
        List<Experiment> experiments = name == null ? suitable(session.rbf()) : Experiment.named(name);
        session.messages()
                .say("Running " + Figures.count(experiments.size(), "experiment") + " on "
                        + Figures.count(seeds, "seed") + ".");
        Map<Experiment, Result> results = new LinkedHashMap<>();
        for (Experiment experiment : experiments) {
            session.messages().report(experiment.id(), (double) experiments.indexOf(experiment) / experiments.size());
            Result result = experiment.run(session.rbf(), trials);
            session.messages().clearProgress();
            PaperSummary.lines(experiment, result, seeds).forEach(session.out()::line);
            session.out().flush();
            results.put(experiment, result);
        }
        report.write(session, () -> PaperReport.of(results, trials));
    }

    /** All experiments, or those of the paper whose learners are of the chosen strategy's kind. */
    private List<Experiment> suitable(Rbf rbf) {
        List<Experiment> all = List.of(Experiment.values());
        List<Experiment> matching = all.stream()
                .filter(experiment -> rbf.strategies().stream()
                        .anyMatch(info -> info.id().equals(strategy) && info.online() == experiment.isOnline()))
                .toList();
        return matching.isEmpty() ? all : matching;
    }
}
