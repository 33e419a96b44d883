package org.rbfkit.flink;

import java.util.List;
import java.util.Set;
import org.apache.flink.api.common.functions.OpenContext;
import org.apache.flink.api.common.state.BroadcastState;
import org.apache.flink.api.common.state.MapStateDescriptor;
import org.apache.flink.api.common.state.ReadOnlyBroadcastState;
import org.apache.flink.api.common.state.ValueState;
import org.apache.flink.api.common.state.ValueStateDescriptor;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.functions.co.KeyedBroadcastProcessFunction;
import org.apache.flink.util.Collector;
import org.rbfkit.api.LiveState;
import org.rbfkit.api.Prediction;
import org.rbfkit.api.Status;
import org.rbfkit.api.data.Names;
import org.rbfkit.api.recipe.Recipe;
import org.rbfkit.model.RbfException;

/** The function behind {@link FleetOperator}. */
@SuppressWarnings("NullAway.Init") // Flink calls open before all else.
final class PredictThenLearn extends KeyedBroadcastProcessFunction<String, Reading, Swap, Answer> {
    /** The swap that a key is to follow when it first comes. */
    static final MapStateDescriptor<String, Swap> SWAPS =
            new MapStateDescriptor<>("swaps", Types.STRING, TypeInformation.of(Swap.class));

    private static final long serialVersionUID = 1;
    private static final String ALL_KEYS = "";

    private final ValueStateDescriptor<KeyModel> models = new ValueStateDescriptor<>("model", new KeyModelSerializer());
    private final FleetPlan plan;
    private final double level;
    private transient ValueState<KeyModel> state;
    private transient FleetMetrics metrics;
    private transient LiveState start;
    private transient List<String> columns;
    private transient int timeColumn;

    PredictThenLearn(FleetPlan plan, double level) {
        this.plan = plan;
        this.level = level;
    }

    @Override
    public void open(OpenContext context) {
        state = getRuntimeContext().getState(models);
        metrics = new FleetMetrics(getRuntimeContext().getMetricGroup());
        start = plan.start();
        columns = plan.columns();
        String time = start.model().recipe().time();
        timeColumn = time == null ? -1 : columns.indexOf(time);
    }

    @Override
    public void processElement(Reading reading, ReadOnlyContext context, Collector<Answer> out) throws Exception {
        ReadingRow row = new ReadingRow(reading, columns, plan.source());
        String problem = row.problem();
        List<Prediction> predictions =
                problem == null ? learn(row, context) : start.model().rejected(problem);
        Prediction first = predictions.get(0);
        Recipe recipe = start.model().recipe();
        metrics.add(first, problem == null ? reading.numbers()[recipe.inputs().size()] : Double.NaN);
        if (first.reason() != null) {
            context.output(FleetOperator.BAD_ROWS, new BadRow(reading, first.reason()));
        }
        String time = timeColumn >= 0 && timeColumn < reading.texts().length ? row.text(timeColumn) : null;
        out.collect(new Answer(reading.key(), reading.line(), time, predictions));
    }

    @Override
    public void processBroadcastElement(Swap swap, Context context, Collector<Answer> out) throws Exception {
        Swap choice = new Swap(swap.strategy(), swap.settings(), List.of());
        try {
            new KeyModel(start).follow(choice);
        } catch (RbfException wrong) {
            // Every subtask finds the same fault.
            if (getRuntimeContext().getTaskInfo().getIndexOfThisSubtask() == 0) {
                fail(context, String.valueOf(wrong.getMessage()));
            }
            return;
        }
        BroadcastState<String, Swap> later = context.getBroadcastState(SWAPS);
        Set<String> keys = Set.copyOf(swap.keys());
        if (keys.isEmpty()) {
            later.clear();
            later.put(ALL_KEYS, choice);
        }
        for (String key : keys) {
            if (!key.equals(ALL_KEYS)) {
                later.put(key, choice);
            }
        }
        context.applyToKeyedState(models, (String key, ValueState<KeyModel> held) -> {
            if (keys.isEmpty() || keys.contains(key)) {
                try {
                    KeyModel model = held.value();
                    model.follow(choice);
                    held.update(model);
                    metrics.swaps.inc();
                } catch (RbfException e) {
                    fail(context, "Key " + Names.quote(key) + ": " + e.getMessage());
                }
            }
        });
    }

    private List<Prediction> learn(ReadingRow row, ReadOnlyContext context) throws Exception {
        KeyModel held = state.value();
        KeyModel model = held != null ? held : first(row.reading().key(), context.getBroadcastState(SWAPS));
        List<Prediction> predictions;
        try {
            predictions = model.learn(row, level);
        } catch (RbfException e) {
            // A restart would only meet the same row again.
            predictions = start.model().rejected(row.reason(e.getMessage()));
        }
        state.update(model);
        // Flink never gives a row twice. So this is a fault, whether or not the model was restored in between.
        return predictions.get(0).status() == Status.SEEN
                ? start.model().rejected(row.reason("its time repeats or precedes that of an earlier row"))
                : predictions;
    }

    private KeyModel first(String key, ReadOnlyBroadcastState<String, Swap> swaps) throws Exception {
        KeyModel model = new KeyModel(start);
        Swap swap = swaps.get(swaps.contains(key) ? key : ALL_KEYS);
        if (swap != null) {
            model.follow(swap);
        }
        metrics.newKeys.inc();
        return model;
    }

    private void fail(Context context, String reason) {
        metrics.failedSwaps.inc();
        context.output(FleetOperator.FAILED_SWAPS, reason);
    }
}
