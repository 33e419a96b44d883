package org.rbfkit.shell;

import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import org.rbfkit.api.LiveModel;
import org.rbfkit.api.LiveStatus;
import org.rbfkit.api.data.Figures;
import org.rbfkit.cli.parts.Action;
import org.rbfkit.cli.parts.Session;
import org.rbfkit.cli.parts.Text;
import picocli.CommandLine.Command;

/** {@code rbf:list} */
@Command
final class ListCommand implements Action {
    private static final List<String> HEADER = List.of(
            "name", "phase", "strategy", "rows", "queued", "rejected", "stale", "units", "error", "learned", "work");

    private final Jobs jobs;

    ListCommand(Jobs jobs) {
        this.jobs = jobs;
    }

    @Override
    public void run(Session session) {
        List<List<String>> table = new ArrayList<>(List.of(HEADER));
        List<String> problems = new ArrayList<>();
        for (LiveModel model : session.rbf().liveModels()) {
            LiveStatus status = model.status();
            table.add(row(status, jobs.running(model)));
            if (status.problem() != null) {
                problems.add(Text.printable(status.name() + ": " + status.problem()));
            }
        }
        Text.aligned("", table).forEach(session.out()::line);
        problems.forEach(session.out()::line);
    }

    private static List<String> row(LiveStatus status, List<String> work) {
        Instant learned = status.lastLearned();
        return List.of(
                status.name(),
                status.phase().toString(),
                status.strategy(),
                Long.toString(status.rows()),
                Integer.toString(status.queued()),
                Long.toString(status.rejected()),
                Long.toString(status.stale()),
                Integer.toString(status.units()),
                Figures.figure(status.recentError()),
                learned == null ? "-" : learned.truncatedTo(ChronoUnit.SECONDS).toString(),
                work.isEmpty() ? "-" : String.join(",", work));
    }
}
