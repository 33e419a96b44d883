package org.rbfkit.benchmarks;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.rbfkit.api.Options;
import org.rbfkit.api.Rbf;

/** What a live model in Felix costs over the bare learner and a plain model, and how long a reader can be held up. */
final class LiveAgainstBare implements Comparison {
    private static final int UNITS = 56;
    private static final double AT_MOST_15_PERCENT_SLOWER = 1 / 1.15;
    private static final int PREDICTIONS = 2_000_000;

    @Override
    public String name() {
        return "live";
    }

    @Override
    public List<Ratio> measure() throws Exception {
        return List.of(
                compare("ran-ekf learn", "the bare learner", LiveLearn.class, BareLearn.class),
                compare("predict", "Model.predict", LivePredict.class, BarePredict.class),
                tail());
    }

    /** The better of two forks for each side, as the difference is small beside that between forks. */
    private static Ratio compare(String call, String peer, Class<? extends Call> live, Class<? extends Call> bare)
            throws Exception {
        double ours = Double.POSITIVE_INFINITY;
        double theirs = Double.POSITIVE_INFINITY;
        for (int fork = 0; fork < 2; fork++) {
            ours = Math.min(ours, Jmh.seconds(live, UNITS));
            theirs = Math.min(theirs, Jmh.seconds(bare, UNITS));
        }
        return new Ratio("live " + call + " in Felix; 56 units", peer, ours, theirs, AT_MOST_15_PERCENT_SLOWER, "");
    }

    private static Ratio tail() {
        LiveWork work = new LiveWork(Rbf.create(), UNITS);
        DoubleSupplier predict = work.predictionOf(0);
        DoubleSupplier learn = work.apply("live learn");
        AtomicBoolean done = new AtomicBoolean();
        CompletableFuture<Void> learning = CompletableFuture.runAsync(() -> {
            while (!done.get()) {
                double unused = learn.getAsDouble();
            }
        });
        sortedSeconds(predict);
        sortedSeconds(predict);
        double[] busy = sortedSeconds(predict);
        done.set(true);
        learning.join();
        double[] alone = sortedSeconds(predict);
        int rank = PREDICTIONS - PREDICTIONS / 1000;
        String remark = String.format(Locale.ROOT, "no target; median %.3g s", busy[PREDICTIONS / 2]);
        return new Ratio(
                "99.9th percentile of predict while learning", "with no learning", busy[rank], alone[rank], 0, remark);
    }

    private static double[] sortedSeconds(DoubleSupplier call) {
        double[] seconds = new double[PREDICTIONS];
        for (int i = 0; i < seconds.length; i++) {
            long start = System.nanoTime();
            if (Double.isNaN(call.getAsDouble())) {
                throw new IllegalStateException("A prediction has no value.");
            }
            seconds[i] = (double) (System.nanoTime() - start) / 1e9;
        }
        Arrays.sort(seconds);
        return seconds;
    }

    @SuppressWarnings("unchecked")
    private static DoubleSupplier inFelix(String call, int units) throws Exception {
        Bundle bundle = InFelix.benchmarks(
                "rbfkit-model",
                "rbfkit-api",
                "rbfkit-ejml",
                "rbfkit-simd",
                "rbfkit-rols",
                "rbfkit-adapters-ekf",
                "rbfkit-runtime");
        Function<String, DoubleSupplier> work =
                (Function<String, DoubleSupplier>) bundle.loadClass(LiveWork.class.getName())
                        .getConstructor(BundleContext.class, int.class)
                        .newInstance(bundle.getBundleContext(), units);
        String kernels = Rbf.create().context(Options.DEFAULT).kernels().name();
        Agreement.require("the kernels", work.apply("kernels").getAsDouble(), kernels.hashCode());
        return work.apply(call);
    }

    private abstract static class Call implements DoubleSupplier {
        private final DoubleSupplier call;

        Call(DoubleSupplier call) {
            this.call = call;
        }

        @Override
        public double getAsDouble() {
            return call.getAsDouble();
        }
    }

    static final class LiveLearn extends Call {
        LiveLearn(int units) throws Exception {
            super(inFelix("live learn", units));
        }
    }

    static final class LivePredict extends Call {
        LivePredict(int units) throws Exception {
            super(inFelix("live predict", units));
        }
    }

    static final class BareLearn extends Call {
        BareLearn(int units) {
            super(new LiveWork(Rbf.create(), units).apply("bare learn"));
        }
    }

    static final class BarePredict extends Call {
        BarePredict(int units) {
            super(new LiveWork(Rbf.create(), units).apply("bare predict"));
        }
    }
}
