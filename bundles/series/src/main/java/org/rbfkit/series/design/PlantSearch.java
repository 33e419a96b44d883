package org.rbfkit.series.design;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.rbfkit.model.Network;
import org.rbfkit.model.NetworkDraft;
import org.rbfkit.model.role.Parameters;
import org.rbfkit.model.strategy.Context;
import org.rbfkit.series.design.RunTraining.Style;

/**
 * Finds the model with the least free-run error. Each plan is trained once for each of some folds, and stands for the
 * mean of those networks. Plans that fall far behind get no further folds.
 */
final class PlantSearch {
    private static final int GENTLE_UNITS = 8;
    private static final int CLOSE_UNITS = 20;
    private static final int MOST_PARAMETERS = 400;
    private static final int ROWS_PER_UNIT = 12;
    /** The multiplications that all plans may take together, at the usual effort. */
    private static final double WORK = 1.2e11;
    /** A plan with so many times the best one's loss is dropped. */
    private static final double BEHIND = 3;

    /** So is a member that runs so much worse than the best of its plan. */
    private static final double FAR_BEHIND = 9;

    private final Folds folds;
    private final Context context;
    private final Allowance allowance;

    private record Plan(Frame frame, Style style, int units, List<Network> members, List<double[]> errors) {
        double loss() {
            return Candidate.meanSquare(errors);
        }

        double work() {
            return RunTraining.work(frame, style, units);
        }
    }

    PlantSearch(Folds folds, Allowance allowance, Context context) {
        this.folds = folds;
        this.allowance = allowance;
        this.context = context;
    }

    /** The plans that lasted, for a linear model's frame and for those on which units did best. */
    List<Candidate> search(Frame linear, List<Frame> frames) {
        List<Plan> plans = new ArrayList<>();
        add(plans, linear, Style.GENTLE, 0);
        for (Frame frame : frames) {
            add(plans, frame, Style.CLOSE, CLOSE_UNITS);
            add(plans, frame, Style.GENTLE, GENTLE_UNITS);
        }
        double left = WORK * allowance.effort();
        for (int fold = folds.count() - 1; fold >= 0 && !plans.isEmpty(); fold--) {
            context.progress().report("training on free runs", 1 - (fold + 1.0) / folds.count());
            train(plans, fold);
            left -= plans.stream().mapToDouble(Plan::work).sum();
            plans.sort(Comparator.comparingDouble(Plan::loss));
            double least = plans.get(0).loss();
            plans.removeIf(plan -> plan.loss() > BEHIND * least);
            while (plans.size() > 1 && plans.stream().mapToDouble(Plan::work).sum() * Math.min(fold, 2) > left) {
                plans.remove(plans.size() - 1);
            }
            if (plans.get(0).work() > left) {
                break;
            }
        }
        return plans.stream().map(this::mean).toList();
    }

    private void add(List<Plan> plans, Frame frame, Style style, int wanted) {
        int room = (MOST_PARAMETERS - Parameters.count(frame.features, frame.targets, 0))
                / (frame.targets + 2 * frame.features);
        int units = Math.min(Math.min(wanted, room), Math.min(allowance.units(), frame.rows().length / ROWS_PER_UNIT));
        if (units > 0 || (wanted == 0 && units == 0 && frame.layout.feedsBack())) {
            plans.add(new Plan(frame, style, units, new ArrayList<>(), new ArrayList<>()));
        }
    }

    private void train(List<Plan> plans, int fold) {
        List<Network> networks = context.inParallel(plans.size(), i -> {
            Plan plan = plans.get(i);
            return new RunTraining(plan.frame(), folds, fold, context).train(plan.style(), plan.units());
        });
        for (int i = 0; i < networks.size(); i++) {
            Plan plan = plans.get(i);
            plan.members().add(networks.get(i));
            plan.errors().add(0, folds.errors(plan.frame(), networks.get(i), fold));
        }
    }

    /** The mean of those members that run well over all folds, and that there is room for. */
    private Candidate mean(Plan plan) {
        List<Network> members = new ArrayList<>(plan.members());
        members.sort(Comparator.comparingDouble(network -> folds.loss(plan.frame(), network)));
        double least = folds.loss(plan.frame(), members.get(0));
        members.removeIf(network -> folds.loss(plan.frame(), network) > FAR_BEHIND * least);
        int count = Math.min(members.size(), plan.units() == 0 ? members.size() : allowance.units() / plan.units());
        NetworkDraft mean = new NetworkDraft(plan.frame().features, plan.frame().targets);
        members.subList(0, count).forEach(network -> mean.add(1.0 / count, network));
        // A mean of stable networks need not be stable.
        Network network =
                folds.loss(plan.frame(), mean.toNetwork()) < FAR_BEHIND * least ? mean.toNetwork() : members.get(0);
        return new Candidate(plan.frame(), network, plan.errors());
    }
}
