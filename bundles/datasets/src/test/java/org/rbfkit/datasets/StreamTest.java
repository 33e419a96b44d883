package org.rbfkit.datasets;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.rbfkit.datasets.Reading.gzip;
import static org.rbfkit.datasets.Reading.rows;
import static org.rbfkit.datasets.Reading.shown;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.SequenceInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.rbfkit.api.data.Row;
import org.rbfkit.api.data.RowSource;
import org.rbfkit.api.data.TimeColumn;

class StreamTest {
    /** A pipe whose writer is the test. Reading more than has been sent would wait for ever, so it fails. */
    private static final class Pipe extends InputStream {
        private ByteArrayInputStream sent = new ByteArrayInputStream(new byte[0]);

        Pipe send(String text) {
            sent = new ByteArrayInputStream(text.getBytes(UTF_8));
            return this;
        }

        @Override
        public int available() {
            return sent.available();
        }

        @Override
        public int read() {
            assertThat(available()).as("bytes to read without waiting").isPositive();
            return sent.read();
        }

        @Override
        public int read(byte[] buffer, int offset, int length) {
            assertThat(available()).as("bytes to read without waiting").isPositive();
            return sent.read(buffer, offset, length);
        }
    }

    @Test
    void eachRowOfASlowPipeComesAsSoonAsItIsWhole() {
        Pipe pipe = new Pipe().send("x;y\r\n1;2\r");
        RowSource rows = DataReader.create().rows(pipe, "pipe", ReadOptions.DEFAULT);
        assertThat(rows.next().number(1)).isEqualTo(2);
        pipe.send("\n\n# pause\n3,5;");
        assertThat(rows.ready()).isFalse();
        pipe.send("4\n");
        assertThat(rows.ready()).isTrue();
        Row row = rows.next();
        assertThat(row.number(0)).isEqualTo(3.5);
        assertThat(row.line()).isEqualTo(5);
        pipe.send("\"5;6\n");
        assertThat(rows.next().problem()).isEqualTo("pipe, line 6: a quote is never closed");
        assertThat(rows.ready()).isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"1", "1,2,3", "garbage", "\"1,2", "\"1\"x,2", "1,\u00ff"})
    void aBadRowKeepsItsPlaceAndSpoilsNoOther(String bad) {
        byte[] bytes = ("x,y\n1,2\n" + bad + "\n\"3\",\"4\"\n5,6\n").getBytes(ISO_8859_1);
        assertThat(shown(rows(bytes, ReadOptions.builder()))).containsExactly("x|y", "1|2", "!|!", "3|4", "5|6");
        RowSource rows = rows(bytes, ReadOptions.builder());
        rows.next();
        assertThat(rows.next().problem()).startsWith("data.csv, line 3: ");
    }

    @Test
    void aCellCanBeAskedForAsAnotherKindThanTheGuess() {
        RowSource rows = rows("n,t,k\n1,,a\n2,,b\n3,,4.5\n");
        rows.next();
        rows.next();
        Row row = rows.next();
        assertThat(row.text(0)).isEqualTo("3");
        assertThat(row.time(1)).isEqualTo(TimeColumn.MISSING);
        assertThat(row.number(2)).isEqualTo(4.5);
    }

    @Test
    void theMembersOfAPackedStreamAreAllRead() {
        InputStream members = new SequenceInputStream(
                new ByteArrayInputStream(gzip("x,y\n1,2\n".getBytes(UTF_8))),
                new ByteArrayInputStream(gzip("3,4\n".getBytes(UTF_8))));
        assertThat(shown(DataReader.create().rows(members, "pipe", ReadOptions.DEFAULT)))
                .containsExactly("x|y", "1|2", "3|4");
    }
}
