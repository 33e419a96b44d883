package org.rbfkit.runtime.live.core;

import org.jspecify.annotations.Nullable;
import org.rbfkit.api.LiveStatus;

/** A version with its counts: what a core shows of itself at one moment. See {@link org.rbfkit.api.LiveStatus}. */
public record Snapshot(
        Version version,
        LiveStatus.Phase phase,
        String strategy,
        long rows,
        int queued,
        long rejected,
        long stale,
        @Nullable String problem) {}
