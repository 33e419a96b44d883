package org.rbfkit.api.experience;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.rbfkit.model.Network;
import org.rbfkit.model.NetworkDraft;
import org.rbfkit.model.Scaling;
import org.rbfkit.model.Statistics;
import org.rbfkit.model.kernels.Kernels;

/**
 * A few rows that between them lie near every row seen, so that a gap inside the inputs' ranges can be told from
 * familiar ground. They are the units of a network, whose value is high near the data. Immutable.
 */
final class Landmarks {
    private static final int MOST = 48;
    private static final int SHORT_CUT_TERMS = 64;
    /** Where the network answers less, a row is more than one radius from every landmark and becomes one. */
    private static final double COVERED = 0.37;
    /** Thinning leaves some rows seen further out than that, so strangeness only begins here. */
    private static final double FAMILIAR = 0.05;

    // Squared distances within which one landmark alone gives that much.
    private static final double COVERED_ALONE = 0.99;
    private static final double FAMILIAR_ALONE = 2.99;

    private static final double GROWTH = 1.15;
    private static final double[] ONE = {1};

    private final Network cover;
    /** In standard deviations. It grows when the landmarks become too many. */
    private final double radius;

    private Landmarks(Network cover, double radius) {
        this.cover = cover;
        this.radius = radius;
    }

    static Landmarks none(int inputs) {
        return new Landmarks(Network.empty(inputs, 1), Math.min(0.15 * inputs, 0.55 * Math.sqrt(inputs)));
    }

    static Landmarks fromArray(double[] values, int inputs) {
        NetworkDraft cover = new NetworkDraft(inputs, 1);
        for (int at = 1 + inputs; at < values.length; at += inputs) {
            cover.addUnit(Arrays.copyOfRange(values, at, at + inputs), Arrays.copyOfRange(values, 1, 1 + inputs), ONE);
        }
        return new Landmarks(cover.toNetwork(), values[0]);
    }

    /** The radius; then, if there are landmarks, the widths that they share and each one's place. */
    double[] toArray() {
        List<double[]> parts = new ArrayList<>(List.of(new double[] {radius}));
        if (cover.units() > 0) {
            parts.add(sharedWidths());
            parts.addAll(places());
        }
        return parts.stream().flatMapToDouble(Arrays::stream).toArray();
    }

    /** These landmarks, and the row too if it lies apart from them. */
    Landmarks plus(double[] x, Statistics inputs, Kernels kernels) {
        if (isWithin(COVERED_ALONE, x) || cover.value(x, kernels) >= COVERED) {
            return this;
        }
        if (cover.units() > 0 && cover.units() < MOST) {
            NetworkDraft more = cover.toDraft();
            more.addUnit(x, sharedWidths(), ONE);
            return new Landmarks(more.toNetwork(), radius);
        }
        List<double[]> places = places();
        places.add(x);
        return thinned(places, inputs, kernels);
    }

    /** The landmarks in the metric of newer statistics. */
    Landmarks rescaled(Statistics inputs, Kernels kernels) {
        return thinned(places(), inputs, kernels);
    }

    /** 0 on familiar ground, rising towards 1 far from every landmark. */
    double strangeness(double[] x, Kernels kernels) {
        double nearness = isWithin(FAMILIAR_ALONE, x) ? FAMILIAR : cover.value(x, kernels);
        return nearness >= FAMILIAR ? 0 : 1 - StrictMath.pow(nearness / FAMILIAR, 0.1);
    }

    /** A short cut: mostly one of the first few landmarks settles a question. */
    private boolean isWithin(double squaredDistance, double[] x) {
        for (int unit = 0; unit < Math.min(SHORT_CUT_TERMS / x.length, cover.units()); unit++) {
            double squares = 0;
            for (int j = 0; j < x.length; j++) {
                double z = (x[j] - cover.centre(unit, j)) * cover.inverseWidth(unit, j);
                squares += z * z;
            }
            if (squares <= squaredDistance) {
                return true;
            }
        }
        return false;
    }

    private Landmarks thinned(List<double[]> places, Statistics inputs, Kernels kernels) {
        for (double reach = radius; ; reach *= GROWTH) {
            double[] widths = new double[cover.inputs()];
            for (int j = 0; j < widths.length; j++) {
                widths[j] = reach * Scaling.scale(inputs, j);
            }
            NetworkDraft kept = new NetworkDraft(widths.length, 1);
            for (double[] place : places) {
                if (kept.value(place, kernels) < COVERED) {
                    kept.addUnit(place, widths, ONE);
                }
            }
            if (kept.units() <= MOST) {
                return new Landmarks(kept.toNetwork(), reach);
            }
        }
    }

    private double[] sharedWidths() {
        double[] widths = new double[cover.inputs()];
        Arrays.setAll(widths, j -> cover.width(0, j));
        return widths;
    }

    private List<double[]> places() {
        List<double[]> places = new ArrayList<>();
        for (int unit = 0; unit < cover.units(); unit++) {
            double[] place = new double[cover.inputs()];
            for (int j = 0; j < place.length; j++) {
                place[j] = cover.centre(unit, j);
            }
            places.add(place);
        }
        return places;
    }
}
