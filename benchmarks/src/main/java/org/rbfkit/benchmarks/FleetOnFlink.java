package org.rbfkit.benchmarks;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.rbfkit.api.LiveCore;
import org.rbfkit.api.LiveOptions;
import org.rbfkit.api.Model;
import org.rbfkit.api.Rbf;
import org.rbfkit.flink.FleetOperator;
import org.rbfkit.flink.FleetPlan;
import org.rbfkit.flink.Loopback;
import org.rbfkit.flink.Reading;
import org.rbfkit.model.Samples;

/**
 * 1,000 keys on a Flink cluster in this process, against the same models in a plain loop. Flink has many threads, so
 * both sides go by the wall clock, from the first answer to the last.
 */
final class FleetOnFlink implements Comparison {
    private static final int KEYS = 1000;
    private static final int ROWS = 300 * KEYS;
    private static final int INPUTS = 4;
    private static final double TARGET = 0.5;
    private static final LiveOptions OPTIONS = LiveOptions.of(List.of("a", "b", "c", "d"), "y")
            .withStrategy("ran-ekf")
            .with("max-units", 16);

    private static final AtomicLong FIRST_NANOS = new AtomicLong();
    private static final AtomicLong LAST_NANOS = new AtomicLong();

    /** The rows, which are only made if this comparison runs. */
    private static final class Data {
        static final Samples SAMPLES = Friedman.rows(ROWS, INPUTS, ROWS, 1);

        static Reading reading(long row) {
            return Reading.of("pump " + row % KEYS, row, Friedman.joined(SAMPLES, (int) row));
        }
    }

    @Override
    public String name() {
        return "flink";
    }

    @Override
    public List<Ratio> measure() throws Exception {
        embedded();
        onFlink(1);
        double embedded = embedded();
        List<Ratio> ratios = new ArrayList<>();
        for (int parallelism = 1; parallelism <= 2; parallelism++) {
            double seconds = onFlink(parallelism);
            String rates =
                    String.format(Locale.ROOT, "%,.0f rows a second against %,.0f", ROWS / seconds, ROWS / embedded);
            ratios.add(new Ratio(
                    "1000 keys on Flink; parallelism " + parallelism,
                    "rbfkit embedded; one thread",
                    seconds,
                    embedded,
                    TARGET,
                    rates));
        }
        return ratios;
    }

    private static double embedded() {
        Rbf rbf = Rbf.create();
        Map<String, LiveCore> models = new HashMap<>();
        for (int row = 0; row < ROWS; row++) {
            Reading reading = Data.reading(row);
            double[] numbers = reading.numbers();
            models.computeIfAbsent(reading.key(), key -> rbf.liveCore(OPTIONS))
                    .learn(Arrays.copyOf(numbers, INPUTS), new double[] {numbers[INPUTS]}, Model.DEFAULT_LEVEL);
            answered();
        }
        return takeSeconds();
    }

    private static double onFlink(int parallelism) throws Exception {
        StreamExecutionEnvironment flink =
                StreamExecutionEnvironment.createLocalEnvironment(parallelism, Loopback.configuration());
        flink.getConfig().enableObjectReuse();
        DataStream<Reading> readings = flink.fromSequence(0, ROWS - 1)
                .setParallelism(1)
                .map(Data::reading, TypeInformation.of(Reading.class))
                .setParallelism(1);
        FleetPlan plan = new FleetPlan(Rbf.create().liveCore(OPTIONS).state(), "pumps");
        FleetOperator.answers(readings, plan, Model.DEFAULT_LEVEL).map(answer -> answered(), Types.BOOLEAN);
        flink.execute();
        return takeSeconds();
    }

    private static boolean answered() {
        long now = System.nanoTime();
        LAST_NANOS.set(now);
        return FIRST_NANOS.compareAndSet(0, now);
    }

    private static double takeSeconds() {
        return (double) (LAST_NANOS.get() - FIRST_NANOS.getAndSet(0)) / 1e9;
    }
}
