package org.rbfkit.api.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;

class TableTest {
    private final double[] flow = {0, 1.5, Double.NaN, 3, Double.POSITIVE_INFINITY};
    private final Table table = Table.builder()
            .numbers("Flow rate", flow)
            .labels("grade", "a", "7", null, "b", "c")
            .times("time", Instant.EPOCH, Instant.ofEpochMilli(1500), null, Instant.EPOCH, Instant.EPOCH)
            .build();

    @Test
    void aTableDoesNotChangeWithTheArraysThatItWasGiven() {
        flow[1] = 9;
        assertThat(table.row(1).number(0)).isEqualTo(1.5);
    }

    @Test
    void selectionsOfSelectionsKeepTheirRowsAndLines() {
        Table part = table.slice(1, 5).select(2, 0, 3).slice(0, 2).select(1, 0);
        assertThat(((NumberColumn) part.column(0)).toArray()).containsExactly(1.5, 3);
        assertThat(List.of(part.line(0), part.line(1))).containsExactly(2L, 4L);
        assertThatThrownBy(() -> part.select(2)).isInstanceOf(IndexOutOfBoundsException.class);
    }

    @Test
    void anyCellCanBeAskedForAsAnyKind() {
        assertThat(table.row(3).text(0)).isEqualTo("3");
        assertThat(table.row(1).number(1)).isEqualTo(7);
        assertThat(table.row(1).number(2)).isEqualTo(1500);
        assertThat(table.row(1).text(2)).isEqualTo("1970-01-01T00:00:01.5Z");
        assertThat(table.row(2).number(1)).isNaN();
        assertThat(table.row(2).time(0)).isEqualTo(TimeColumn.MISSING);
        assertThatThrownBy(() -> table.row(0).number(1))
                .hasMessage("table, line 1: 'a' in column 'grade' is not a number");
        assertThatThrownBy(() -> table.row(4).number(0)).isInstanceOf(BadRowException.class);
    }

    @Test
    void namesMatchWithoutCaseAndAMisspeltOneGetsTheNearest() {
        assertThat(table.indexOf(" flow RATE ")).isZero();
        assertThat(Names.find(List.of("t", "T"), "T")).isOne();
        assertThatThrownBy(() -> table.column("flow_rat"))
                .hasMessage("table has no column 'flow_rat'; did you mean 'Flow rate'?"
                        + " Its columns are Flow rate, grade, time");
        assertThatThrownBy(() -> Names.indexOf(List.of("ab", "AB"), "Ab", "data"))
                .hasMessageContaining("2 columns named 'Ab'");
    }

    @Test
    void columnsOfDifferentLengthsAreRefused() {
        assertThatThrownBy(
                        () -> Table.builder().numbers("a", 1, 2).numbers("b", 1).build())
                .hasMessageContaining("'b' has 1 rows");
    }
}
