package org.rbfkit.shell;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.rbfkit.api.LiveModel;
import org.rbfkit.cli.parts.Messages;
import org.rbfkit.model.RbfException;

/** The feeds and refits that the shell has started: for each model, the latest of each kind. */
final class Jobs {
    private final List<Job> jobs = new CopyOnWriteArrayList<>();

    /** Starts the work and, unless it is for the background, waits for it. */
    void run(Job job, Consumer<Job> work, Messages messages, boolean background) {
        admit(job);
        job.start(work, messages, background);
        if (!background) {
            await(job);
        }
    }

    /** The kinds of work that are going on. */
    List<String> running(LiveModel model) {
        return of(model).stream().filter(Job::isRunning).map(Job::kind).toList();
    }

    void await(LiveModel model) {
        of(model).forEach(this::await);
    }

    void cancel(LiveModel model) {
        of(model).forEach(Job::cancel);
    }

    void cancelAll() {
        jobs.forEach(Job::cancel);
    }

    private synchronized void admit(Job job) {
        String name = job.model().name();
        if (running(job.model()).contains(job.kind())) {
            throw new RbfException(
                    name + " has a " + job.kind() + " going on. Use rbf:wait " + name + " or rbf:cancel " + name + ".");
        }
        jobs.removeAll(of(job.model()).stream()
                .filter(earlier -> earlier.kind().equals(job.kind()))
                .toList());
        jobs.add(job);
    }

    private void await(Job job) {
        try {
            job.await();
        } finally {
            if (!job.isRunning()) {
                jobs.remove(job);
            }
        }
    }

    private List<Job> of(LiveModel model) {
        return jobs.stream().filter(job -> job.model().equals(model)).toList();
    }
}
