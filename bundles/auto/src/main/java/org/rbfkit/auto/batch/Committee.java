package org.rbfkit.auto.batch;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.rbfkit.model.Network;
import org.rbfkit.model.NetworkDraft;
import org.rbfkit.model.Samples;
import org.rbfkit.model.strategy.Context;

/**
 * A weighted mean of several kinds of model. Each is fitted on folds of the rows, the held-out errors decide its
 * share, and those with a share are fitted again on all rows.
 *
 * @param network the mean, since a sum of networks is a network
 * @param error its mean squared error on held-out rows
 */
record Committee(Network network, double error) {
    private static final List<Member> KINDS = List.of(Member.values());
    private static final int LEAST_ROWS = 6;
    private static final double HELD_OUT = 0.15;
    private static final double FOLD_WEIGHT = 0.5;

    static Committee of(Samples samples, Budget budget, Context context) {
        if (samples.rows() < LEAST_ROWS) {
            return new Committee(new LinearModel(samples, context).ridge(), 0);
        }
        context.progress().report("comparing models", 0);
        List<Samples.Split> splits = budget.folds() == 1
                ? List.of(samples.split(HELD_OUT, context.seed()))
                : samples.folds(budget.folds(), context.seed());
        List<List<Network>> trials = context.inParallel(
                splits.size(),
                fold -> fit(KINDS, splits.get(fold).training(), budget, context.withSeed(seed(context, fold))));
        Vote vote = new Vote(KINDS.stream()
                .map(kind -> heldOutErrors(kind, splits, trials, context))
                .toArray(double[][]::new));

        context.progress().report("comparing models", 0.6);
        List<Member> elected = elected(vote, budget);
        List<Network> refits = fit(elected, samples, budget, context.withSeed(seed(context, splits.size())));
        NetworkDraft mean = new NetworkDraft(samples.inputs(), samples.outputs());
        for (Member kind : KINDS) {
            // Training varies with its seed, so the networks of the folds are worth keeping, unless they are outdated.
            boolean keepsFolds = kind.isTrained() && !samples.isTimeOrdered() && vote.share(kind) > 0;
            double weight = vote.share(kind) / (Collections.frequency(elected, kind) + (keepsFolds ? FOLD_WEIGHT * trials.size() : 0));
            for (int i = 0; i < elected.size(); i++) {
                if (elected.get(i) == kind) {
                    mean.add(weight, refits.get(i));
                }
            }
            if (keepsFolds) {
                trials.forEach(trial -> mean.add(weight * FOLD_WEIGHT, trial.get(kind.ordinal())));
            }
        }
        context.progress().report("comparing models", 1);
        return new Committee(mean.toNetwork(), vote.error());
    }

    private static List<Network> fit(List<Member> kinds, Samples samples, Budget budget, Context context) {
        Members members = new Members(samples, budget, context);
        return context.inParallel(kinds.size(), i -> members.fit(kinds.get(i), context.withSeed(seed(context, i))));
    }

    private static long seed(Context context, int task) {
        return new java.util.SplittableRandom(context.seed()).nextLong() + task;
    }

    private static double[] heldOutErrors(
            Member kind, List<Samples.Split> splits, List<List<Network>> trials, Context context) {
        return IntStream.range(0, splits.size())
                .mapToObj(fold -> Errors.of(
                        trials.get(fold).get(kind.ordinal()), splits.get(fold).validation(), context.kernels()))
                .flatMap(Arrays::stream)
                .flatMapToDouble(Arrays::stream)
                .toArray();
    }

    private static List<Member> elected(Vote vote, Budget budget) {
        List<Member> elected = new ArrayList<>();
        for (Member kind : KINDS) {
            double share = vote.share(kind);
            long copies = kind.isTrained() ? Math.max(1, Math.round(share * budget.refits())) : 1;
            elected.addAll(Collections.nCopies(share > 0 ? (int) copies : 0, kind));
        }
        return elected;
    }
}
