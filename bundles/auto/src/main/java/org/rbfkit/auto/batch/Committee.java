package org.rbfkit.auto.batch;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.rbfkit.model.Samples;
import org.rbfkit.model.kernels.Kernels;
import org.rbfkit.model.strategy.Context;

/** The models that won a share of the {@link Vote}, fitted on all rows. It answers with their weighted mean. */
final class Committee implements Estimate {
    /** Training varies with its seed, so a whole share is split among so many networks. */
    private static final double NETWORKS = 2;

    private final List<Estimate> models;
    private final double[] weights;
    private final double[] widths;

    Committee(Vote vote, Samples samples, Budget budget, Context context) {
        List<Member> seats = new ArrayList<>();
        for (Member kind : Member.values()) {
            double copies = vote.share(kind) * (kind == Member.NETWORK ? NETWORKS : 1);
            seats.addAll(Collections.nCopies((int) Math.ceil(copies), kind));
        }
        Members members = new Members(samples, budget, context);
        models = members.fit(seats);
        weights = seats.stream()
                .mapToDouble(kind -> vote.share(kind) / Collections.frequency(seats, kind))
                .toArray();
        widths = members.widths();
    }

    /** The width that suits an input. */
    double width(int input) {
        return widths[input];
    }

    @Override
    public double[][] at(Samples samples) {
        double[][] mean = new double[samples.outputs()][samples.rows()];
        for (int i = 0; i < weights.length; i++) {
            double[][] values = models.get(i).at(samples);
            for (int output = 0; output < mean.length; output++) {
                Kernels.portable().addScaled(weights[i], values[output], mean[output], samples.rows());
            }
        }
        return mean;
    }
}
