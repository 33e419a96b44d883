package org.rbfkit.auto.online;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.rbfkit.model.Network;
import org.rbfkit.model.NetworkView;
import org.rbfkit.model.kernels.Kernels;
import org.rbfkit.model.role.Tracker;
import org.rbfkit.model.role.Tracker.Track;
import org.rbfkit.model.strategy.Context;
import org.rbfkit.model.stream.Base;
import org.rbfkit.model.stream.History;
import org.rbfkit.model.stream.Mixture;
import org.rbfkit.model.stream.NetworkSum;
import org.rbfkit.model.stream.Packer;
import org.rbfkit.model.stream.Unpacker;

/**
 * A frozen base, and a mixture of the tracks that learn what it leaves over: a growing one and then, perhaps, a refined
 * one. An inherited base is in the mixture too, so that a correction gets a share only once it has helped.
 */
final class Team {
    static final int GROWING = 0;
    static final int REFINED = 1;
    private static final List<Class<? extends Tracker>> TRACKERS =
            List.of(Tracker.Growing.class, Tracker.Reshaping.class);

    private final Base base;
    private final List<Track> tracks;
    private final Kernels kernels;
    private final int firstTrack;
    private final Mixture mixture;
    private final NetworkSum sum;
    private final double[][] errors;
    private final double[] mixedErrors;
    // The squared errors since the last startScoring: each track's, and last the mixture's.
    private final double[] scores;

    Team(Base base, List<Track> tracks, Kernels kernels) {
        this.base = base;
        this.tracks = new ArrayList<>(tracks);
        this.kernels = kernels;
        int outputs = base.network().outputs();
        firstTrack = base.inherited() ? 1 : 0;
        mixture = new Mixture(Math.max(1, firstTrack + tracks.size()));
        sum = new NetworkSum(base.network().inputs(), outputs);
        errors = new double[firstTrack + tracks.size()][outputs];
        mixedErrors = new double[outputs];
        scores = new double[tracks.size() + 1];
    }

    static Team restore(Unpacker saved, Context context) {
        Base base = Base.restore(saved);
        List<Track> tracks = new ArrayList<>();
        for (int i = 0, count = saved.count(); i < count; i++) {
            tracks.add(context.role(TRACKERS.get(i)).resume(saved.array(), context.kernels()));
        }
        Team team = new Team(base, tracks, context.kernels());
        team.mixture.restore(saved);
        saved.fill(team.scores);
        return team;
    }

    void save(Packer out) {
        base.save(out);
        out.number(tracks.size());
        tracks.forEach(track -> out.array(track.toArray()));
        mixture.save(out);
        out.array(scores);
    }

    Base base() {
        return base;
    }

    List<Track> tracks() {
        return tracks;
    }

    /** Learns a row, and returns the squared error of the prediction made before it, weighted as in the history. */
    double learn(double[] x, double[] y, History history) {
        if (tracks.isEmpty()) {
            return 0;
        }
        double[] residuals = base.residuals(x, y, kernels);
        System.arraycopy(residuals, 0, errors[0], 0, residuals.length);
        for (int i = 0; i < tracks.size(); i++) {
            tracks.get(i).learn(x, residuals, errors[firstTrack + i]);
        }
        for (double[] error : errors) {
            for (int output = 1; output < error.length; output++) {
                error[output] *= history.weight(output);
            }
        }
        mixture.observe(errors, mixedErrors);
        for (int i = 0; i < tracks.size(); i++) {
            scores[i] += squared(errors[firstTrack + i]);
        }
        double squaredError = squared(mixedErrors);
        scores[tracks.size()] += squaredError;
        return squaredError;
    }

    void startScoring() {
        Arrays.fill(scores, 0);
    }

    double score() {
        return scores[tracks.size()];
    }

    double score(int track) {
        return scores[track];
    }

    /** Whether the other has the same base and the same kinds of tracks. */
    boolean isLike(Team other) {
        return base.inherited() == other.base.inherited() && tracks.size() == other.tracks.size();
    }

    /** Replaces a track by that of a team like this one. */
    void adopt(int track, Team other) {
        tracks.set(track, other.tracks.get(track));
    }

    Network network() {
        if (tracks.isEmpty()) {
            return base.network();
        }
        List<NetworkView> parts = new ArrayList<>(List.of(base.network()));
        double[] factors = new double[1 + tracks.size()];
        factors[0] = 1;
        for (int i = 0; i < tracks.size(); i++) {
            parts.add(tracks.get(i).network());
            factors[1 + i] = mixture.share(firstTrack + i);
        }
        // A track of no units is right only near the latest rows. A small share of it spoils all other places.
        if (tracks.size() > REFINED && tracks.get(GROWING).network().units() == 0 && factors[1 + GROWING] < 0.5) {
            factors[1 + REFINED] += factors[1 + GROWING];
            factors[1 + GROWING] = 0;
        }
        return sum.of(parts, factors);
    }

    private double squared(double[] values) {
        return kernels.dot(values, 0, values, 0, values.length);
    }
}
