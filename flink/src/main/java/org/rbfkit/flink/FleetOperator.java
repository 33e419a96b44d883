package org.rbfkit.flink;

import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;
import org.apache.flink.util.Collector;
import org.apache.flink.util.OutputTag;
import org.rbfkit.api.Model;

/**
 * Keeps an independent live model for each key: every row is predicted, and then learned.
 *
 * <pre>{@code
 * FleetPlan plan = new FleetPlan(rbf.liveCore(LiveOptions.of(List.of("flow"), "power")).state(), "pumps");
 * SingleOutputStreamOperator<Answer> answers = FleetOperator.answers(readings, swaps, plan, 0.9);
 * answers.getSideOutput(FleetOperator.BAD_ROWS).print();
 * }</pre>
 *
 * <p>A key's rows are learned in the order in which they arrive. Every row gets an answer, and a bad one also goes to
 * the side output.
 */
public final class FleetOperator {
    public static final OutputTag<BadRow> BAD_ROWS = new OutputTag<>("bad-rows", TypeInformation.of(BadRow.class));

    /** Why a swap was not made, as a sentence. The keys go on as they were. */
    public static final OutputTag<String> FAILED_SWAPS = new OutputTag<>("failed-swaps", Types.STRING);

    private FleetOperator() {}

    /** Without swaps. */
    public static SingleOutputStreamOperator<Answer> answers(
            DataStream<Reading> readings, FleetPlan plan, double level) {
        DataStream<Swap> none = readings.getExecutionEnvironment()
                .fromSequence(0, 0)
                .uid("rbfkit-no-swaps")
                .setParallelism(1)
                .flatMap((Long nothing, Collector<Swap> swaps) -> {}, TypeInformation.of(Swap.class))
                .setParallelism(1);
        return answers(readings, none, plan, level);
    }

    /**
     * With intervals that hold the share {@code level} of targets. The operator's uid is {@code rbfkit-fleet}.
     *
     * @param swaps of parallelism 1, so that all subtasks get them in the same order
     */
    public static SingleOutputStreamOperator<Answer> answers(
            DataStream<Reading> readings, DataStream<Swap> swaps, FleetPlan plan, double level) {
        Model.requireLevel(level);
        return readings.keyBy(Reading::key, Types.STRING)
                .connect(swaps.broadcast(PredictThenLearn.SWAPS))
                .process(new PredictThenLearn(plan, level), TypeInformation.of(Answer.class))
                .name("rbfkit")
                .uid("rbfkit-fleet");
    }
}
