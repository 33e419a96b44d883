package org.rbfkit.datasets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.rbfkit.datasets.Reading.both;
import static org.rbfkit.datasets.Reading.lines;
import static org.rbfkit.datasets.Reading.rows;
import static org.rbfkit.datasets.Reading.shown;
import static org.rbfkit.datasets.Reading.table;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.rbfkit.api.data.Table;
import org.rbfkit.api.data.TimeColumn;
import org.rbfkit.api.data.TimeFormat;

class TimesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    2024-03-15                     | 2024-03-15T00:00:00Z
                    2024/3/15                      | 2024-03-15T00:00:00Z
                    2024-03                        | 2024-03-01T00:00:00Z
                    2024M03                        | 2024-03-01T00:00:00Z
                    03/2024                        | 2024-03-01T00:00:00Z
                    2024 Q2                        | 2024-04-01T00:00:00Z
                    15/03/2024                     | 2024-03-15T00:00:00Z
                    3/15/24                        | 2024-03-15T00:00:00Z
                    01.03.2024 07:05               | 2024-03-01T07:05:00Z
                    15-Mar-24                      | 2024-03-15T00:00:00Z
                    Mar 2024                       | 2024-03-01T00:00:00Z
                    March 5, 2024                  | 2024-03-05T00:00:00Z
                    Fri, 15 Mar 2024 07:05:09 GMT  | 2024-03-15T07:05:09Z
                    3/15/2024 1:05:09 PM           | 2024-03-15T13:05:09Z
                    3/15/2024 12:05 AM             | 2024-03-15T00:05:00Z
                    2024-03-15T07:05:09.250Z       | 2024-03-15T07:05:09.250Z
                    2024-03-15 07:05:09+02:00      | 2024-03-15T05:05:09Z
                    2024-03-15 07:05:09 -0330      | 2024-03-15T10:35:09Z
                    20240315                       | 2024-03-15T00:00:00Z
                    07:05:09                       | 1970-01-01T07:05:09Z
                    """)
    void usualSpellingsAreReadAndPrintedAgain(String cell, Instant time) {
        String text = "date;y\n" + cell + ";1\n";
        assertThat(both(text)).containsExactly("date|y", time + "|1");
        TimeFormat format = ((TimeColumn) table(text).column(0)).format();
        assertThat(TimeFormat.parse(format.toString()).format(time.toEpochMilli()))
                .isEqualTo(cell);
    }

    @Test
    void midnightMayLackItsClockOrEndTheDay() {
        assertThat(both("t,y\n2024-03-15,1\n2024-03-15 12:00,2\n2024-03-15 24:00,3\n"))
                .endsWith("2024-03-15T00:00:00Z|1", "2024-03-15T12:00:00Z|2", "2024-03-16T00:00:00Z|3");
    }

    @Test
    void zonesMayBeNamed() {
        assertThat(both("t,y\n2024-03-31 01:00 CET,1.5\n2024-03-31 03:00 CEST,2.5\n2024-03-31 03:00 PDT,3.5\n"))
                .endsWith("2024-03-31T00:00:00Z|1.5", "2024-03-31T01:00:00Z|2.5", "2024-03-31T10:00:00Z|3.5");
    }

    @Test
    void aDateAndATimeOfDayBecomeOneColumn() {
        String text = "Date;Time;y\n13/03/2004;18.00.00;1\n13/03/2004;;2\n";
        assertThat(both(text)).containsExactly("Date|y", "2004-03-13T18:00:00Z|1", "_|2");
        assertThat(table(text).column(0).text(0)).isEqualTo("13/03/2004 18.00.00");
    }

    @Test
    void laterTimesArePrintedInTheLastOffset() {
        Table table = table("t,y\n2024-03-31T01:00+01:00,1\n2024-03-31T03:00+02:00,2\n");
        TimeColumn times = (TimeColumn) table.column(0);
        assertThat(times.get(1) - times.get(0)).isEqualTo(3_600_000);
        assertThat(times.format().format(times.get(1) + 3_600_000)).isEqualTo("2024-03-31T04:00+02:00");
    }

    @Test
    void dayAndMonthAreAskedForWhereTheyMatter() {
        String text = lines("d,x,y", 5, i -> "0" + (i + 2) + "/01/2024,1,2");
        assertThatThrownBy(() -> table(text)).hasMessageContainingAll("'02/01/2024'", "--date-order");
        assertThatThrownBy(() -> rows(text)).hasMessageContaining("--date-order");
        assertThatThrownBy(() ->
                        table(text, ReadOptions.builder().datesMatter(false).expected(List.of("d"))))
                .hasMessageContaining("--date-order");
        assertThat(both(text, ReadOptions.builder().dateOrder(DateOrder.MDY))).contains("2024-02-01T00:00:00Z|1|2");
        assertThat(table(text, ReadOptions.builder().datesMatter(false)).notes().toString())
                .contains("month first would fit too");
    }

    @ParameterizedTest
    @CsvSource({
        "dd/MM/uuuu HH:mm, PT1H, 40",
        "MM/dd/uuuu HH:mm, PT1H, 40",
        "MM/dd/uuuu HH:mm, PT1M, 2000",
        "uu-MM-dd, P1D, 50",
        "dd/MM/uu, P1D, 50"
    })
    void theOrderUnderWhichTimeRunsEvenlyWins(String pattern, Duration step, int count) {
        LocalDateTime start = LocalDateTime.of(2016, 1, 9, 0, 0);
        DateTimeFormatter formatter = DateTimeFormatter.ofPattern(pattern, Locale.ROOT);
        Table table = table(lines("t,y", count, i -> formatter.format(start.plus(step.multipliedBy(i))) + ",1"));
        assertThat(table.row(0).time(0))
                .isEqualTo(Instant.parse("2016-01-09T00:00:00Z").toEpochMilli());
        assertThat(table.row(count - 1).time(0) - table.row(0).time(0)).isEqualTo(step.toMillis() * (count - 1));
    }

    @Test
    void theFirstsOfMonthsAreMonths() {
        DateTimeFormatter formatter = DateTimeFormatter.ofPattern("M/d/uuuu", Locale.ROOT);
        assertThat(both(lines(
                        "t,y",
                        14,
                        i -> formatter.format(LocalDate.of(2020, 1, 1).plusMonths(i)) + ",1")))
                .contains("2020-02-01T00:00:00Z|1");
    }

    @Test
    void anImpossibleDateIsNamed() {
        String text = "t,y\n2023-02-28,1\n2023-02-29,2\n2023-03-01,3\n";
        assertThat(shown(rows(text))).contains("!|2");
        assertThat(table(text).notes().toString()).contains("'2023-02-29' on line 3");
    }

    @Test
    void aSpreadsheetsDayNumbersAreDatesInAColumnThatIsCalledSo() {
        assertThat(both("Date,updates\n45381.2083333333,45381\n")).contains("2024-03-30T05:00:00Z|45381");
    }

    @Test
    void aPatternReadsAnyOtherSpelling() {
        assertThat(both("t,y\n2024_075,1\n", ReadOptions.builder().timeFormat("uuuu_DDD")))
                .contains("2024-03-15T00:00:00Z|1");
    }
}
