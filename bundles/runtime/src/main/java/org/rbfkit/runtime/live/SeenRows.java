package org.rbfkit.runtime.live;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.rbfkit.api.data.Row;

/**
 * Follows one source along the trails, to tell the rows that were taken before from new ones. A row is held back
 * until that is known. Which rows are learned never depends on when they arrive.
 */
final class SeenRows {
    /** In a longer block, rows that are further than this from its end are taken as seen without proof. */
    private static final int MOST_HELD = 2048;

    /** What is done with rows, in their order. */
    interface Verdicts {
        void seen(Row row);

        void unseen(Row row);

        /** From this row on, a known source differs from what was taken. */
        void differs(Row row);
    }

    private record Held(Row row, long hash) {}

    private final Trails trails;
    private final Verdicts verdicts;
    private final int columns;
    private final Deque<Held> held = new ArrayDeque<>();
    /** The trails that the source has not been along yet. */
    private final List<Trail> unvisited;
    /** Those of them whose first rows the latest rows are. */
    private List<Trail> candidates;
    /** The trail that the source is known to be on. */
    private @Nullable Trail followed;
    /** The trail whose end it has passed, to which new rows belong. */
    private @Nullable Trail finished;
    /** The trail that takes every further row, once they are known to be new. */
    private @Nullable Trail growing;

    private long position;
    private long sum;
    private long differingRows;

    SeenRows(Trails trails, int columns, Verdicts verdicts) {
        this.trails = trails;
        this.columns = columns;
        this.verdicts = verdicts;
        unvisited = trails.all();
        candidates = trails.all();
    }

    void take(Row row) {
        long hash = Trail.hash(row, columns);
        held.add(new Held(row, hash));
        position++;
        if (growing != null) {
            grow(growing);
        } else if (followed != null) {
            follow(followed, hash);
        } else {
            identify(hash);
        }
    }

    /** The rows that have no verdict yet. */
    List<Row> undecided() {
        return held.stream().map(Held::row).toList();
    }

    /** The source has ended. What is held goes the way of the rows before it. */
    void end() {
        release(likeliest());
    }

    private Consumer<Row> likeliest() {
        return differingRows > 0 ? verdicts::unseen : verdicts::seen;
    }

    private void identify(long hash) {
        candidates.removeIf(trail -> trail.sumTo(position) != Trail.plus(0, hash, position));
        if (candidates.isEmpty()) {
            growing = finished == null ? new Trail() : finished;
            trails.touch(growing);
            grow(growing);
            return;
        }
        Optional<Trail> whole =
                candidates.stream().filter(trail -> trail.rows() == position).findFirst();
        candidates.removeIf(trail -> trail.rows() == position);
        if (whole.isPresent() || position == Trail.HEAD) {
            release(verdicts::seen);
            finished = whole.orElse(finished);
        }
        if (candidates.isEmpty()) {
            finish(whole.orElseThrow());
        } else if (position == Trail.HEAD) {
            followed = candidates.get(0);
        }
    }

    private void follow(Trail trail, long hash) {
        sum = Trail.plus(sum, hash, position);
        if (!trail.endsSegment(position)) {
            if (held.size() > MOST_HELD) {
                likeliest().accept(held.remove().row());
            }
            return;
        }
        boolean same = trail.sumTo(position) == sum;
        boolean another = !same && differingRows >= Trail.HEAD;
        if (!same && differingRows == 0) {
            verdicts.differs(held.element().row());
        }
        differingRows = same ? 0 : differingRows + held.size();
        release(same ? verdicts::seen : verdicts::unseen);
        trail.setSumTo(position, sum);
        sum = 0;
        if (position == trail.rows()) {
            finish(trail);
        } else if (another) {
            // No mere correction: it is another source that only began alike.
            trail.cutAfter(position, hash);
            growing = trail;
            trails.touch(trail);
        }
    }

    /** What follows a whole trail may be another known source, as when files are joined. */
    private void finish(Trail trail) {
        finished = trail;
        followed = null;
        unvisited.remove(trail);
        candidates = new ArrayList<>(unvisited);
        position = 0;
        differingRows = 0;
    }

    private void grow(Trail trail) {
        while (!held.isEmpty()) {
            verdicts.unseen(held.element().row());
            trail.append(held.remove().hash());
        }
    }

    private void release(Consumer<Row> verdict) {
        while (!held.isEmpty()) {
            verdict.accept(held.remove().row());
        }
    }
}
