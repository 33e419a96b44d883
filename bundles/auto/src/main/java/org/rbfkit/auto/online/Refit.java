package org.rbfkit.auto.online;

import java.util.ArrayList;
import java.util.List;
import org.rbfkit.model.Network;
import org.rbfkit.model.Samples;
import org.rbfkit.model.Scaling;
import org.rbfkit.model.role.Tracker;
import org.rbfkit.model.role.Tracker.Track;
import org.rbfkit.model.strategy.Context;
import org.rbfkit.model.stream.Base;
import org.rbfkit.model.stream.Packer;
import org.rbfkit.model.stream.Unpacker;

/**
 * The heavy work of fitting a new {@link Team}, as immutable data. It can run on any thread, and again after a restart,
 * with the same result.
 *
 * @param rows the remembered rows
 * @param scaling their history's scaling
 * @param base what the new team is to build on
 * @param local whether the rows leave out places that the base knows
 * @param budget the units that its tracks may have
 * @param start what the present team has found
 */
record Refit(Samples rows, Scaling scaling, Base base, boolean local, Budget budget, WarmStart start) {
    private static final int LEAST_REFINED_ROWS = 16;

    /** The tracks' designs, empty where there is no track, and the refined network. */
    static final class WarmStart {
        private final double[] growing;
        private final double[] penalty;
        private final Network refined;

        private WarmStart(double[] growing, double[] penalty, Network refined) {
            this.growing = growing;
            this.penalty = penalty;
            this.refined = refined;
        }

        static WarmStart from(List<Track> tracks, Base base) {
            double[] growing =
                    tracks.isEmpty() ? new double[0] : tracks.get(Team.GROWING).design();
            if (tracks.size() <= Team.REFINED) {
                return new WarmStart(growing, new double[0], base.emptied().network());
            }
            Track refined = tracks.get(Team.REFINED);
            return new WarmStart(
                    growing, refined.design(), refined.network().toDraft().toNetwork());
        }
    }

    static Refit restore(Unpacker saved) {
        Samples rows = saved.samples();
        return new Refit(
                rows,
                Scaling.fromArray(saved.array(), rows.inputs()),
                Base.restore(saved),
                saved.flag(),
                new Budget(saved.count(), saved.count()),
                new WarmStart(saved.array(), saved.array(), saved.network()));
    }

    void save(Packer out) {
        out.samples(rows).array(scaling.toArray());
        base.save(out);
        out.flag(local).number(budget.growing()).number(budget.refined());
        out.array(start.growing).array(start.penalty).network(start.refined);
    }

    Team run(Context context) {
        Samples residuals = base.residuals(rows, context.kernels());
        Scaling metric = base.scaling(scaling, residuals);
        boolean refines = budget.refined() > 0 && rows.rows() >= LEAST_REFINED_ROWS;
        int growing = budget.growing() + (refines ? 0 : Math.min(budget.refined(), rows.rows()));
        List<Track> tracks = new ArrayList<>();
        tracks.add(context.role(Tracker.Growing.class).fit(residuals, metric, growing, local, start.growing, context));
        if (refines) {
            tracks.add(new Refinement(residuals, metric, budget, context).from(start.refined, start.penalty));
        }
        return new Team(base, tracks, context.kernels());
    }
}
