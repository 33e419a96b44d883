package org.rbfkit.runtime.live;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.rbfkit.api.LiveState;
import org.rbfkit.model.stream.Packer;
import org.rbfkit.model.stream.Unpacker;

/** The sources that a model has taken rows from, the latest first. */
final class Trails {
    private static final String NAME = "sources";
    private static final int MOST = 100;
    /** The latest few keep all their detail. */
    private static final int DETAILED = 4;

    private static final int BLOCKS_OF_OLDER = 16;
    /** So few rows may well come again by chance, so they are only remembered until the next source. */
    private static final int TELLING_ROWS = 8;

    private final List<Trail> trails = new ArrayList<>();

    Trails(Map<String, double[]> arrays) {
        Unpacker saved = new Unpacker(arrays.getOrDefault(NAME, new double[] {0}));
        for (int count = saved.count(); count > 0; count--) {
            trails.add(Trail.unpack(saved));
        }
    }

    /** The state with these trails in it. */
    LiveState addTo(LiveState state) {
        Packer packer = new Packer().number(trails.size());
        trails.forEach(trail -> trail.pack(packer));
        Map<String, double[]> arrays = new HashMap<>(state.arrays());
        arrays.put(NAME, packer.toArray());
        return new LiveState(state.model(), state.learner(), arrays);
    }

    /** In a list of the caller's own. */
    List<Trail> all() {
        return trails.stream().filter(trail -> trail.rows() > 0).collect(Collectors.toCollection(ArrayList::new));
    }

    /** Makes a trail, new or not, the latest. */
    void touch(Trail trail) {
        trails.removeIf(other -> other.equals(trail) || other.rows() < TELLING_ROWS);
        trails.add(0, trail);
        trails.subList(Math.min(MOST, trails.size()), trails.size()).clear();
        trails.stream().skip(DETAILED).forEach(older -> older.coarsen(BLOCKS_OF_OLDER));
    }
}
