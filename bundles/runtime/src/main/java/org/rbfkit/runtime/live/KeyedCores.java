package org.rbfkit.runtime.live;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.rbfkit.api.FleetState;
import org.rbfkit.api.LiveState;
import org.rbfkit.api.LiveStatus;
import org.rbfkit.api.Model;
import org.rbfkit.api.data.Figures;
import org.rbfkit.api.data.Names;
import org.rbfkit.api.recipe.Keys;
import org.rbfkit.model.RbfException;
import org.rbfkit.runtime.live.core.Core;
import org.rbfkit.runtime.live.core.Opening;

/** A core for each key, as far as the limit on keys and the heap allow. For one thread at a time. */
final class KeyedCores {
    private final String keyColumn;
    private final Opening opening;
    private final LiveState start;
    private final Map<String, Core> cores = new LinkedHashMap<>();
    private final HeapReserve reserve = new HeapReserve();

    /** New keys start as {@code first} is now. */
    KeyedCores(String keyColumn, Opening opening, Core first) {
        if (first.snapshot().phase() == LiveStatus.Phase.WAITING) {
            throw new RbfException(String.valueOf(first.snapshot().problem()));
        }
        this.keyColumn = keyColumn;
        this.opening = opening;
        start = new LiveState(first.model(), null, first.state().arrays());
    }

    String keyColumn() {
        return keyColumn;
    }

    LiveState start() {
        return start;
    }

    List<String> keys() {
        return List.copyOf(cores.keySet());
    }

    List<Core> all() {
        return new ArrayList<>(cores.values());
    }

    Optional<Model> model(String key) {
        return Optional.ofNullable(cores.get(key)).map(Core::model);
    }

    /** A key's core, which is made if the key is new; {@code where} names the row that asks. */
    Core of(String key, String where) {
        Core core = cores.get(key);
        return core != null ? core : add(key, start, where);
    }

    Core add(String key, LiveState state, String where) {
        Keys.requireCount(cores.size() + 1, where);
        requireRoom(where);
        Core core = opening.resume(state);
        if (cores.putIfAbsent(key, core) != null) {
            throw new RbfException(where + " is damaged: it has the key " + Names.quote(key) + " twice.");
        }
        return core;
    }

    /** Refuses to go on in a full heap. Models also grow as they learn. */
    void requireRoom(String where) {
        if (reserve.isHeapFull()) {
            throw new RbfException(where + ": the models of " + Figures.count(cores.size(), "key")
                    + " fill the heap of " + (Runtime.getRuntime().maxMemory() >> 20)
                    + " MB. Use a larger -Xmx, or a lower max-units.");
        }
    }

    /** The cores must not change until the last state has been taken. */
    FleetState state(Trails trails) {
        Iterator<Map.Entry<String, Core>> rest = cores.entrySet().iterator();
        return new FleetState(keyColumn, trails.addTo(start), cores.size(), new Iterator<>() {
            @Override
            public boolean hasNext() {
                return rest.hasNext();
            }

            @Override
            public Map.Entry<String, LiveState> next() {
                Map.Entry<String, Core> next = rest.next();
                return Map.entry(next.getKey(), next.getValue().state());
            }
        });
    }
}
