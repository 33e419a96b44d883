package org.rbfkit.api;

import java.util.Iterator;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Fleet} on its way to or from a file, one key at a time.
 *
 * @param keyColumn the column that holds the keys; null for the file of one model, which is then the start
 * @param start what a new key starts from
 * @param states exactly {@code keys} states, which are made or read as they are asked for
 */
public record FleetState(
        @Nullable String keyColumn, LiveState start, int keys, Iterator<Map.Entry<String, LiveState>> states) {}
