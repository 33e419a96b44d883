package org.rbfkit.flink;

import java.util.List;
import org.apache.flink.api.common.state.ListState;
import org.apache.flink.api.common.state.ListStateDescriptor;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.runtime.state.FunctionInitializationContext;
import org.apache.flink.runtime.state.FunctionSnapshotContext;
import org.apache.flink.streaming.api.checkpoint.CheckpointedFunction;
import org.apache.flink.streaming.api.functions.source.legacy.SourceFunction;
import org.apache.flink.util.function.SerializableSupplier;

/** Follows a list that a test adds to, and goes back to its checkpointed place after a restore. */
@SuppressWarnings("deprecation") // The current source interface would take five classes.
final class ListSource<T> implements SourceFunction<T>, CheckpointedFunction {
    private static final long serialVersionUID = 1;

    private final SerializableSupplier<List<T>> list;
    private transient ListState<Integer> saved;
    private int next;
    private volatile boolean cancelled;

    ListSource(SerializableSupplier<List<T>> list) {
        this.list = list;
    }

    @Override
    public void run(SourceContext<T> context) throws InterruptedException {
        while (true) {
            Script.await(() -> cancelled || next < list.get().size());
            if (cancelled) {
                return;
            }
            synchronized (context.getCheckpointLock()) {
                context.collect(list.get().get(next++));
            }
        }
    }

    @Override
    public void cancel() {
        cancelled = true;
        Script.changed();
    }

    @Override
    public void snapshotState(FunctionSnapshotContext context) throws Exception {
        saved.update(List.of(next));
    }

    @Override
    public void initializeState(FunctionInitializationContext context) throws Exception {
        saved = context.getOperatorStateStore().getListState(new ListStateDescriptor<>("next", Types.INT));
        saved.get().forEach(place -> next = place);
    }
}
