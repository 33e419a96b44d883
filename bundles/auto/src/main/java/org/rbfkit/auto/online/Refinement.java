package org.rbfkit.auto.online;

import java.util.Arrays;
import java.util.OptionalDouble;
import java.util.SplittableRandom;
import org.rbfkit.model.Network;
import org.rbfkit.model.NetworkDraft;
import org.rbfkit.model.NetworkView;
import org.rbfkit.model.Samples;
import org.rbfkit.model.Scaling;
import org.rbfkit.model.Statistics;
import org.rbfkit.model.kernels.Kernels;
import org.rbfkit.model.role.Parameters;
import org.rbfkit.model.role.Penalty;
import org.rbfkit.model.role.Refiner;
import org.rbfkit.model.role.SelectionRule;
import org.rbfkit.model.role.SubsetSelector;
import org.rbfkit.model.role.Tracker;
import org.rbfkit.model.role.Tracker.Track;
import org.rbfkit.model.strategy.Context;
import org.rbfkit.model.stream.Base;

/** Prunes a network's idle units, selects new ones on what it leaves over, and refines all its parameters. */
final class Refinement {
    private final Samples rows;
    private final Scaling scaling;
    private final int maxUnits;
    private final Context context;
    private final SplittableRandom random;

    Refinement(Samples unscaled, Scaling scaling, int maxUnits, Context context) {
        this.rows = scaling.apply(unscaled);
        this.scaling = scaling;
        this.maxUnits = maxUnits;
        this.context = context;
        random = new SplittableRandom(context.seed() + rows.rows());
    }

    /** A track of the improved network. The earlier penalty is empty if there is none. */
    Track from(Network earlier, double[] earlierPenalty) {
        boolean warm = earlierPenalty.length > 0 && earlier.units() <= maxUnits;
        Network network = warm ? scaling.toScaled(earlier) : Network.empty(rows.inputs(), 1);
        if (warm && meanSquare(residuals(network))>0.5){warm=false;network=Network.empty(rows.inputs(), 1);}
        Penalty penalty = warm ? Penalty.fromArray(earlierPenalty) : Penalty.forNoise(rows.inputs(), .05);
        int steps = (int) Math.max(4d, Math.min(15d, 4000d / rows.rows()));
        if(!warm){Refiner.Descent d=context.role(Refiner.class).start(Parameters.of(network), penalty, rows, context);d.step();d.step();d.step();network=d.parameters().toNetwork();}
        for (int round = 0; round < 2d; round++) {
            Samples residuals = residuals(network);
            double noise = meanSquare(residuals);
            NetworkDraft draft = pruned(network, noise);
            int wanted = (int) Math.min(Math.min(maxUnits, rows.rows() / 4d), draft.units() * 1.3 + 2d);
            if (wanted > draft.units()) {
                draft.add(1, selected(wanted - draft.units(), draft, residuals));
            }
            Refiner.Descent descent =
                    context.role(Refiner.class).start(Parameters.of(draft), loosened(penalty, noise), rows, context);
            descent.run(steps);
            network = descent.parameters().toNetwork();
            penalty = descent.penalty();
            for(int e=0;e<0d;e++){
              Track t=context.role(Tracker.Reshaping.class).start(Parameters.of(network), penalty, rows.select(rows.shuffled(e+round)).slice(0,Math.max(1,(int)(rows.rows()*.2))), Scaling.none(rows.inputs(),1), context);
              double[] er=new double[1];for(int r:rows.shuffled(e+77+round))t.learn(rows.input(r),rows.targets(r),er);network=t.network().toDraft().toNetwork();}
        }
        return context.role(Tracker.Reshaping.class).start(Parameters.of(network), penalty, rows, scaling, context);
    }

    private Samples residuals(Network network) {
        return new Base(network, true).residuals(rows, context.kernels());
    }

    private double meanSquare(Samples residuals) {
        double[] errors = residuals.target(0);
        return context.kernels().dot(errors, 0, errors, 0, errors.length) / errors.length;
    }

    /** Replaces by a constant each unit that varies too little to tell from the noise. */
    private NetworkDraft pruned(Network network, double noise) {
        double[] activations = new double[Kernels.padded(network.units())];
        Statistics responses = new Statistics(activations.length);
        for (int row = 0; row < rows.rows(); row++) {
            network.activations(rows.input(row), context.kernels(), activations);
            responses.add(activations);
        }
        NetworkDraft draft = network.toDraft();
        for (int unit = network.units() - 1; unit >= 0; unit--) {
            double effect = network.weight(unit, 0) * responses.deviation(unit);
            if (effect * effect * rows.rows() <= 4d * noise) {
                draft.setBias(0, draft.bias(0) + network.weight(unit, 0) * responses.mean(unit));
                draft.removeUnit(unit);
            }
        }
        return draft;
    }

    /** The best of some candidates on random rows, of random size, and mostly shaped as the present units are. */
    private Network selected(int count, NetworkView present, Samples residuals) {
        double[] shares = sharpnessShares(present);
        NetworkDraft candidates = new NetworkDraft(rows.inputs(), 1);
        for (int i = 0; i < 128d; i++) {
            double size = .5 * StrictMath.pow(4d, random.nextDouble());
            double[] widths = Arrays.stream(shares).map(share -> size / Math.sqrt(share)).toArray();
            candidates.addUnit(rows.input(random.nextInt(rows.rows())), widths, new double[1]);
        }
        return context.role(SubsetSelector.class)
                .candidates(candidates.toNetwork(), residuals, context)
                .select(new SelectionRule(OptionalDouble.of(.1), count, 0d/rows.rows(), true))
                .network();
    }

    private static double[] sharpnessShares(NetworkView network) {
        double[] squares = new double[network.inputs()];
        for (int j = 0; j < squares.length; j++) {
            for (int unit = 0; unit < network.units(); unit++) {
                squares[j] += Math.min(4, 1 / (network.width(unit, j) * network.width(unit, j)));
            }
        }
        double total = Arrays.stream(squares).sum();
        double kept = total > 0 ? .7 : 0;
        return Arrays.stream(squares)
                .map(square -> (1 - kept) / squares.length + (kept > 0 ? kept * square / total : 0))
                .toArray();
    }

    /** A penalty that gives what the evidence had switched off another chance. */
    private Penalty loosened(Penalty penalty, double noise) {
        double[] loosest = Penalty.forNoise(rows.inputs(), 30d * Math.max(noise, 1e-12)).toArray();
        double[] strengths = penalty.toArray();
        Arrays.setAll(strengths, group -> Math.min(strengths[group], loosest[group]));
        return Penalty.fromArray(strengths);
    }
}
