package org.rbfkit.api.series;

import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.zone.ZoneOffsetTransition;
import java.util.List;

/** Recognises the start and the end of summer time in times that state no offset. */
final class ClockChanges {
    static final long HOUR = 3_600_000;

    /** One zone for each of the rules in wide use. */
    private static final List<String> ZONES = List.of(
            "Europe/London",
            "Europe/Berlin",
            "Europe/Athens",
            "America/New_York",
            "America/Mexico_City",
            "America/Santiago",
            "America/Sao_Paulo",
            "Asia/Jerusalem",
            "Africa/Cairo",
            "Australia/Sydney",
            "Pacific/Auckland");

    private ClockChanges() {}

    /** Whether, somewhere, clocks jumped by {@code jump} within the {@code step} that follows a wall-clock time. */
    static boolean jumped(long wallClock, long step, long jump) {
        Instant dayBefore = Instant.ofEpochMilli(wallClock - 24 * HOUR);
        for (String zone : ZONES) {
            ZoneOffsetTransition change = ZoneId.of(zone).getRules().nextTransition(dayBefore);
            if (change != null && change.getDuration().toMillis() == jump) {
                long wait = millis(change.getDateTimeBefore()) - wallClock;
                // A logger that stamps the end of each interval still writes the old time at the change itself.
                if (wait >= 0 && wait <= step) {
                    return true;
                }
            }
        }
        return false;
    }

    private static long millis(LocalDateTime time) {
        return time.toInstant(ZoneOffset.UTC).toEpochMilli();
    }
}
