package org.rbfkit.benchmarks;

import java.util.Map;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import org.osgi.framework.BundleContext;
import org.rbfkit.api.LiveModel;
import org.rbfkit.api.LiveOptions;
import org.rbfkit.api.Model;
import org.rbfkit.api.Options;
import org.rbfkit.api.Rbf;
import org.rbfkit.model.Samples;
import org.rbfkit.model.strategy.Learner;
import org.rbfkit.model.strategy.OnlineStrategy;
import org.rbfkit.model.strategy.Settings;

/** A live {@code ran-ekf} and a bare one that agree, and the calls on them by name. Only JDK types leave it. */
public final class LiveWork implements Function<String, DoubleSupplier> {
    private static final int CHECKED_ROWS = 300;

    private final Samples rows = Networks.rows(10_000);
    private final LiveModel live;
    private final Learner learner;
    private final Model model;
    private int row;

    /** With the service of the framework that this class was loaded in. */
    public LiveWork(BundleContext context, int units) {
        this(context.getService(context.getServiceReference(Rbf.class)), units);
    }

    LiveWork(Rbf rbf, int units) {
        Model start = Networks.model(rbf, units);
        Map<String, String> settings = Map.of("max-units", Integer.toString(units));
        OnlineStrategy ekf = rbf.onlineStrategy("ran-ekf");
        live = rbf.live(
                "timed", LiveOptions.DEFAULT.from(start).withStrategy(ekf.id()).withSettings(settings));
        learner = ekf.start(
                start.experience().inheritance(start.network()),
                Settings.of(ekf, settings),
                rbf.context(Options.DEFAULT));
        for (int i = 0; i < CHECKED_ROWS; i++) {
            live.learn(rows.input(i), rows.targets(i));
            learner.learn(rows.input(i), rows.targets(i));
        }
        model = live.model();
        double[] x = rows.input(CHECKED_ROWS);
        Agreement.require(
                "a prediction", live.predict(x).value(), learner.network().value(x, model.kernels()));
        Agreement.require(
                "an interval", live.predict(x).upper(), model.predict(x).upper());
        Agreement.require("the number of units", model.network().units(), units);
    }

    @Override
    public DoubleSupplier apply(String call) {
        return switch (call) {
            case "live learn" -> () -> live.learn(next(), rows.targets(row)).upper();
            case "live predict" -> () -> live.predict(next()).upper();
            case "bare learn" ->
                () -> {
                    learner.learn(next(), rows.targets(row));
                    return row;
                };
            case "bare predict" -> () -> model.predict(next()).upper();
            case "kernels" -> () -> model.kernels().name().hashCode();
            default -> throw new IllegalArgumentException(call);
        };
    }

    /** Predicts without touching what the learning thread writes. */
    DoubleSupplier predictionOf(int fixedRow) {
        double[] x = rows.input(fixedRow);
        return () -> live.predict(x).upper();
    }

    private double[] next() {
        row = (row + 1) % rows.rows();
        return rows.input(row);
    }
}
