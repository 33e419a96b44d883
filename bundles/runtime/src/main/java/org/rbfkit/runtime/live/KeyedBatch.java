package org.rbfkit.runtime.live;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.rbfkit.api.Model;
import org.rbfkit.api.Prediction;
import org.rbfkit.api.data.Names;
import org.rbfkit.api.data.Row;
import org.rbfkit.api.data.RowSource;
import org.rbfkit.model.RbfException;
import org.rbfkit.model.strategy.Context;

/** Sorts one source's rows by key, and then has the keys learn theirs side by side. For one thread at a time. */
final class KeyedBatch {
    /** Models grow while they learn, and the heap is only looked at between so many of them. */
    private static final int MOST_KEYS = 256;

    private final KeyedCores cores;
    private final RowSource rows;
    private final int keyColumn;
    private final double level;
    private final Context context;
    private final Map<String, Lane> lanes = new HashMap<>();
    private final List<Lane> busy = new ArrayList<>();

    private final class Task implements Supplier<List<Prediction>> {
        final Row row;

        @Nullable
        List<Prediction> answer;

        Task(Row row) {
            this.row = row;
        }

        @Override
        public List<Prediction> get() {
            return answer != null ? answer : rejected(row, "learning broke off before this row");
        }
    }

    /** One key's learner, and the rows that wait for it. */
    private record Lane(String key, Function<Row, List<Prediction>> learner, List<Task> tasks) {}

    KeyedBatch(KeyedCores cores, RowSource rows, double level, Context context) {
        Model.requireLevel(level);
        this.cores = cores;
        this.rows = rows;
        this.level = level;
        this.context = context;
        keyColumn = rows.indexOf(cores.keyColumn());
    }

    /** Takes a row, whose answer is there after {@link #learn}; or throws, and leaves it. */
    Supplier<List<Prediction>> add(Row row) {
        String key = row.problem() == null ? row.text(keyColumn) : null;
        if (key == null) {
            String problem = row.problem();
            return () -> problem != null
                    ? cores.start().model().rejected(problem)
                    : rejected(row, "the row has no key in column " + Names.quote(cores.keyColumn()));
        }
        if (busy.size() == MOST_KEYS) {
            learn();
        }
        if (busy.isEmpty()) {
            cores.requireRoom(where(row));
        }
        Lane lane = lanes.computeIfAbsent(
                key,
                added -> new Lane(
                        key,
                        cores.of(key, where(row)).learnerOf(rows.names(), rows.source(), level),
                        new ArrayList<>()));
        if (lane.tasks().isEmpty()) {
            busy.add(lane);
        }
        Task task = new Task(row);
        lane.tasks().add(task);
        return task;
    }

    /** Learns all rows that wait. */
    void learn() {
        List<Lane> now = List.copyOf(busy);
        busy.clear();
        context.inParallel(now.size(), index -> learn(now.get(index)));
    }

    private boolean learn(Lane lane) {
        for (Task task : lane.tasks()) {
            try {
                task.answer = lane.learner().apply(task.row);
            } catch (RbfException e) {
                // One key's trouble does not stop the others.
                task.answer = rejected(task.row, "key " + Names.quote(lane.key()) + ": " + e.getMessage());
            }
        }
        lane.tasks().clear();
        return true;
    }

    private List<Prediction> rejected(Row row, String reason) {
        return cores.start().model().rejected(where(row) + ": " + reason);
    }

    private String where(Row row) {
        return rows.source() + ", line " + row.line();
    }
}
