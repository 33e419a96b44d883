package org.rbfkit.benchmarks;

import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.DoubleSupplier;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;
import org.rbfkit.model.kernels.KernelsProvider;

/**
 * Times short work with JMH, in a JVM of its own. The work is a {@link DoubleSupplier} whose constructor takes a size
 * and does all that is not to be timed.
 */
@State(Scope.Thread)
public class Jmh {
    /** The JVM option that forces the portable kernels. */
    static final String PORTABLE = "-D" + KernelsProvider.PROPERTY + "=portable";

    private static final int WARM_UPS = 20;
    private static final int ITERATIONS = 15;
    private static final TimeValue ITERATION = TimeValue.milliseconds(100);

    @Param("")
    public String type = "";

    @Param("0")
    public int size;

    private DoubleSupplier work = () -> 0;

    /** The seconds that one call takes, in the best iteration: a shared machine only ever adds time. */
    static double seconds(Class<? extends DoubleSupplier> work, int size, String... jvmOptions) throws RunnerException {
        List<String> jvm = new ArrayList<>(ManagementFactory.getRuntimeMXBean().getInputArguments());
        jvm.addAll(List.of(jvmOptions));
        Options options = new OptionsBuilder()
                .include(Jmh.class.getName())
                .param("type", work.getName())
                .param("size", Integer.toString(size))
                .jvmArgs(jvm.toArray(String[]::new))
                .forks(1)
                .warmupIterations(WARM_UPS)
                .warmupTime(ITERATION)
                .measurementIterations(ITERATIONS)
                .measurementTime(ITERATION)
                .mode(Mode.AverageTime)
                .timeUnit(TimeUnit.SECONDS)
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT)
                .build();
        return new Runner(options)
                .runSingle()
                .getPrimaryResult()
                .getStatistics()
                .getMin();
    }

    @Setup
    public void prepare() throws ReflectiveOperationException {
        work = Class.forName(type)
                .asSubclass(DoubleSupplier.class)
                .getDeclaredConstructor(int.class)
                .newInstance(size);
    }

    @Benchmark
    public double call() {
        return work.getAsDouble();
    }
}
