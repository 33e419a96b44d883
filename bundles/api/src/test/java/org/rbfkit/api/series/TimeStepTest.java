package org.rbfkit.api.series;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.rbfkit.api.data.TimeFormat;

class TimeStepTest {
    private static final TimeFormat DATE = new TimeFormat("uuuu-MM-dd", ZoneOffset.UTC);
    private static final TimeFormat WALL_CLOCK = new TimeFormat("uuuu-MM-dd HH:mm", ZoneOffset.UTC);

    private static double millis(LocalDateTime time) {
        return (double) time.toInstant(ZoneOffset.UTC).toEpochMilli();
    }

    @ParameterizedTest
    @CsvSource({
        "2019-11-01 2019-12-01 2020-01-01 2020-02-01, 2020-03-01",
        "2019-11-30 2019-12-31 2020-01-31 2020-02-29, 2020-03-31",
        "2019-03-31 2019-06-30 2019-09-30, 2019-12-31",
        "2017-01-01 2018-01-01 2019-01-01 2020-01-01, 2021-01-01",
        "2020-01-06 2020-02-03 2020-03-02 2020-03-30, 2020-04-27",
        "2020-01-01 2020-01-02 2020-01-05 2020-01-06 2020-01-20, 2020-01-21",
        "2021-03-01 2021-03-02 2021-03-03 2021-03-04 2021-03-05 2021-03-08 2021-03-09 2021-03-10 2021-03-11 2021-03-12, 2021-03-15"
    })
    void theNextTimeFollowsTheCalendar(String dates, String next) {
        double[] times = Stream.of(dates.split(" ", -1))
                .mapToDouble(date -> millis(LocalDateTime.parse(date + "T00:00")))
                .toArray();
        TimeStep step = TimeStep.between(times, DATE);
        double last = times[times.length - 1];
        assertThat(step.spell(step.plus(last, 1))).isEqualTo(next);
        assertThat(step.steps(last, step.plus(last, 40))).isEqualTo(40);
    }

    @ParameterizedTest
    @CsvSource({"Europe/Berlin, 60", "Europe/London, 15", "America/Chicago, 30", "Australia/Melbourne, 30"})
    void aYearOfWallClockTimesHasNoGapAndNoDuplicate(String zone, int minutes) {
        ZonedDateTime start = LocalDateTime.of(2021, 1, 1, 0, 0).atZone(ZoneId.of(zone));
        double[] times = IntStream.range(0, 365 * 1440 / minutes)
                .mapToDouble(i -> millis(start.plusMinutes((long) i * minutes).toLocalDateTime()))
                .toArray();
        TimeStep step = TimeStep.between(times, WALL_CLOCK);
        assertThat(IntStream.range(1, times.length)
                        .mapToLong(i -> step.steps(times[i - 1], times[i]))
                        .distinct())
                .containsExactly(1L);
    }

    @Test
    void anHourThatIsMissingOnAnotherNightIsAGap() {
        TimeStep hourly = new TimeStep(TimeStep.Unit.MILLISECOND, 3_600_000, WALL_CLOCK);
        LocalDateTime night = LocalDateTime.of(2021, 6, 6, 1, 0);
        assertThat(hourly.steps(millis(night), millis(night.plusHours(2)))).isEqualTo(2);
    }

    @Test
    void plainNumbersContinueWithoutRoundingNoise() {
        TimeStep step = TimeStep.between(new double[] {0.1, 0.2, 0.3, 0.4, 0.7}, null);
        assertThat(step.steps(0.4, 0.7)).isEqualTo(3);
        assertThat(step.spell(step.plus(0.7, 1))).isEqualTo("0.8");
    }
}
