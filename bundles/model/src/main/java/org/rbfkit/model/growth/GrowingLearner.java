package org.rbfkit.model.growth;

import java.util.HashMap;
import java.util.Map;
import org.rbfkit.model.Finite;
import org.rbfkit.model.Network;
import org.rbfkit.model.NetworkDraft;
import org.rbfkit.model.RbfException;
import org.rbfkit.model.Statistics;
import org.rbfkit.model.UsageException;
import org.rbfkit.model.strategy.Context;
import org.rbfkit.model.strategy.Inheritance;
import org.rbfkit.model.strategy.Learner;
import org.rbfkit.model.strategy.LearnerState;
import org.rbfkit.model.strategy.Settings;

/** Takes each row to the metric, and then to the growth rule or the adaptation. */
final class GrowingLearner implements Learner {
    private static final String EXCITATION = "excitation";
    private static final String FLAGS = "flags";
    private static final String GROWTH = "growth";
    private static final String INPUT_RANGES = "input-ranges";
    private static final String TARGET_RANGE = "target-range";

    private final GrowingStrategy strategy;
    private final NetworkDraft network;
    private final Adaptation adaptation;
    private final GrowthSettings settings;
    private final Metric metric;
    private final Excitation excitation;
    private final ParameterVector parameters;
    private final GrowthRule rule;

    private Ranges inputs;
    private Ranges target;
    private boolean started;
    private boolean inherited;

    GrowingLearner(GrowingStrategy strategy, Network from, Settings chosen, Context context) {
        if (from.outputs() != 1) {
            throw new UsageException(strategy.id() + " learns one numeric target, not several targets or classes.");
        }
        this.strategy = strategy;
        network = from.toDraft();
        adaptation = strategy.adaptation(chosen, context);
        settings = GrowthSettings.of(chosen, from.inputs(), adaptation);
        metric = new Metric(from.inputs());
        excitation = new Excitation(from.inputs());
        parameters =
                new ParameterVector(network, metric, excitation, settings, adaptation.movesWidths(), context.kernels());
        rule = new GrowthRule(network, metric, settings);
        inputs = new Ranges(new Statistics(from.inputs()));
        target = new Ranges(new Statistics(1));
    }

    Learner startFrom(Inheritance inheritance) {
        inputs = new Ranges(inheritance.inputs());
        target = new Ranges(inheritance.targets());
        inherited = inheritance.rows() > 0 || !inheritance.network().equals(Network.empty(network.inputs(), 1));
        started = inherited;
        prepare();
        if (inherited) {
            rule.inherit(inheritance);
            adaptation.inherit(parameters.count());
        } else {
            adaptation.renew(0, parameters.count());
        }
        return this;
    }

    Learner resumeFrom(LearnerState state) {
        double[] flags = saved(state, FLAGS, flags());
        started = flags[0] != 0;
        inherited = flags[1] != 0;
        inputs.restore(saved(state, INPUT_RANGES, inputs.toArray()));
        target.restore(saved(state, TARGET_RANGE, target.toArray()));
        excitation.restore(saved(state, EXCITATION, excitation.toArray()));
        prepare();
        rule.restore(saved(state, GROWTH, rule.toArray()));
        if (flags[2] == parameters.count()) {
            adaptation.restore(state, parameters.count());
        } else {
            // Other settings have made other parameters of the same network.
            adaptation.inherit(parameters.count());
        }
        return this;
    }

    private static double[] saved(LearnerState state, String name, double[] like) {
        double[] values = state.array(name);
        if (values.length != like.length) {
            throw new RbfException("The saved array '" + name + "' of " + state.strategy() + " has the wrong length.");
        }
        return values;
    }

    private void prepare() {
        if (settings.scaled()) {
            measure();
        }
        if (settings.scaled() || inherited) {
            parameters.damp();
        }
    }

    @Override
    public void learn(double[] x, double[] y) {
        Finite.requireRow(network, x, y);
        boolean first = !started;
        started = true;
        boolean inputsChanged = inputs.add(x);
        boolean targetChanged = target.add(y);
        if (!settings.scaled()) {
            if (first && settings.bias()) {
                network.setBias(0, y[0]);
            }
            growOrAdapt(x, y[0]);
            return;
        }
        if (inputsChanged || targetChanged) {
            measure();
        }
        if (settings.bias() && target.span(0) == 0 && network.units() == 0) {
            network.setBias(0, network.bias(0) - network.linearPart(0, x) + target.middle(0));
        } else if (metric.target() > 0 && !inputs.isWild(x) && !target.isWild(y)) {
            excitation.add(x, metric);
            growOrAdapt(x, y[0]);
        }
    }

    private void measure() {
        for (int j = 0; j < network.inputs(); j++) {
            double oldLength = metric.input(j);
            metric.setInput(j, metric.lengthFor(inputs.span(j)));
            if (metric.input(j) != oldLength) {
                rule.lengthChanged(j, oldLength);
            }
        }
        // Without a bias, the units must also carry the target's level.
        metric.setTarget(Math.max(target.span(0), settings.bias() ? 0 : Math.abs(target.middle(0))));
    }

    private void growOrAdapt(double[] x, double y) {
        double error = y - parameters.predict(x);
        int unit = rule.grow(x, error);
        if (unit == GrowthRule.NONE) {
            adaptation.adapt(parameters, error / metric.target());
        } else {
            parameters.resize();
            adaptation.renew(parameters.indexOf(unit), parameters.indexOf(unit + 1));
        }
    }

    @Override
    public Network network() {
        return network.toNetwork();
    }

    @Override
    public boolean isWarmingUp() {
        return !started;
    }

    @Override
    public LearnerState state() {
        Map<String, double[]> arrays = new HashMap<>(adaptation.save());
        arrays.put(EXCITATION, excitation.toArray());
        arrays.put(FLAGS, flags());
        arrays.put(GROWTH, rule.toArray());
        arrays.put(INPUT_RANGES, inputs.toArray());
        arrays.put(TARGET_RANGE, target.toArray());
        return new LearnerState(strategy.id(), strategy.stateVersion(), network(), arrays);
    }

    private double[] flags() {
        return new double[] {started ? 1 : 0, inherited ? 1 : 0, parameters.count()};
    }
}
