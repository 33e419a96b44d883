package org.rbfkit.series.design;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.rbfkit.model.Network;
import org.rbfkit.model.NetworkDraft;
import org.rbfkit.model.kernels.Kernels;
import org.rbfkit.series.design.Regression.Ridge;

/** Fits the linear parameters of a frame, and tries them in the folds. */
final class Trials {
    private Trials() {}

    /** A candidate for each ridge, with the units of {@code basis}. */
    static List<Candidate> of(Frame frame, Network basis, List<Ridge> ridges, Folds folds, Kernels kernels) {
        int[] cuts = IntStream.rangeClosed(0, folds.count()).map(folds::cut).toArray();
        List<List<NetworkDraft>> drafts = ridges.stream()
                .map(ridge -> IntStream.rangeClosed(0, folds.count())
                        .mapToObj(fold -> blank(frame, basis))
                        .toList())
                .toList();
        for (int lead = 0; lead < frame.series.leads(); lead++) {
            Regression regression =
                    new Regression(frame, basis, lead, lead == 0 ? frame.rows() : frame.rows(lead), cuts, kernels);
            for (int i = 0; i < ridges.size(); i++) {
                for (int fold = 0; fold <= folds.count(); fold++) {
                    regression.solve(fold, ridges.get(i), drafts.get(i).get(fold));
                }
            }
        }
        List<Candidate> candidates = new ArrayList<>();
        for (List<NetworkDraft> byFold : drafts) {
            List<double[]> errors = IntStream.range(0, folds.count())
                    .mapToObj(fold -> folds.errors(frame, byFold.get(fold).toNetwork(), fold))
                    .toList();
            candidates.add(new Candidate(frame, byFold.get(folds.count()).toNetwork(), errors));
        }
        return candidates;
    }

    /** The fit on all rows alone. */
    static Network fit(Frame frame, Network basis, Ridge ridge, Kernels kernels) {
        NetworkDraft draft = blank(frame, basis);
        for (int lead = 0; lead < frame.series.leads(); lead++) {
            new Regression(frame, basis, lead, frame.rows(lead), new int[0], kernels).solve(0, ridge, draft);
        }
        return draft.toNetwork();
    }

    static Network noUnits(Frame frame) {
        return Network.empty(frame.features, frame.targets);
    }

    private static NetworkDraft blank(Frame frame, Network basis) {
        NetworkDraft draft = new NetworkDraft(frame.features, frame.targets * frame.series.leads());
        for (int unit = 0; unit < basis.units(); unit++) {
            int k = unit;
            draft.addUnit(
                    IntStream.range(0, frame.features)
                            .mapToDouble(j -> basis.centre(k, j))
                            .toArray(),
                    IntStream.range(0, frame.features)
                            .mapToDouble(j -> basis.width(k, j))
                            .toArray(),
                    new double[draft.outputs()]);
        }
        return draft;
    }
}
