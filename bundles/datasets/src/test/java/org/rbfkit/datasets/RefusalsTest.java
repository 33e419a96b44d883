package org.rbfkit.datasets;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.rbfkit.datasets.Reading.gzip;
import static org.rbfkit.datasets.Reading.lines;
import static org.rbfkit.datasets.Reading.rows;
import static org.rbfkit.datasets.Reading.table;

import java.io.InputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.rbfkit.api.data.Table;
import org.rbfkit.model.RbfException;

class RefusalsTest {
    private static void assertRefused(byte[] bytes, String... cause) {
        assertThatThrownBy(() -> table(bytes, ReadOptions.builder()))
                .isInstanceOf(RbfException.class)
                .hasMessageStartingWith(Reading.SOURCE)
                .hasMessageContainingAll(cause);
    }

    private static void assertRefused(String text, String... cause) {
        assertRefused(text.getBytes(UTF_8), cause);
    }

    @ParameterizedTest
    @CsvSource({
        "'', is empty",
        "'\n \n', is empty",
        "',,\n,,\n', is empty",
        "'a,b,y\n', header but no rows",
        "'a b y', header but no rows",
        "'a,b\n1,2,3\n4,5,6\n', line 1 has 2 names",
        "'a,b,c,d\n1,2,3\n4,5,6\n', line 1 has 4 names"
    })
    void theCauseIsNamedForTablesAndStreams(String text, String cause) {
        assertRefused(text, cause);
        assertThatThrownBy(() -> rows(text)).hasMessageContaining(cause);
    }

    @Test
    void aFewRaggedRowsAreLeftOutAndManyAreRefused() {
        Table table = table(lines("a,b,y", 50, i -> i == 7 ? "1,2" : "1,2," + i));
        assertThat(List.of(table.rows(), table.unreadableRows())).containsExactly(49, 1);
        assertThat(table.notes()).containsExactly("Skipped line 9: the row has 2 cells instead of 3.");
        assertRefused("a,b,y\n1,2,3\n4,5\n6,7,8,9\n1,2,3\n", "line 3", "2 cells instead of 3", "1 more row");
    }

    @Test
    void binaryFilesAndOtherEncodingsNameTheOption() {
        byte[] noise = new byte[5000];
        new Random(1).nextBytes(noise);
        assertRefused(noise, "binary");
        String text = "t °C,y\n1,2\n";
        assertRefused(text.getBytes(UTF_16), "--encoding");
        assertRefused(text.getBytes(ISO_8859_1), "line 1", "--encoding");
        assertRefused((lines("k,y", 2000, i -> "a,1") + "é,2\n").getBytes(ISO_8859_1), "line 2002", "--encoding");
        assertThat(table(text.getBytes(UTF_16), ReadOptions.builder().encoding(UTF_16))
                        .names())
                .containsExactly("t °C", "y");
    }

    @Test
    void aPackedFileThatIsCutShortIsNotTakenForWhole() {
        byte[] packed = gzip(lines("x,y", 500, i -> i + ",1").getBytes(UTF_8));
        assertRefused(Arrays.copyOf(packed, packed.length - 20), "cut short");
    }

    @Test
    void aWorkbookNeedsItsBundle() {
        assertRefused(new byte[] {'P', 'K', 3, 4, 0, 0}, "org.rbfkit.xlsx");
    }

    @Test
    void limitsAreNamed() {
        assertRefused("1,".repeat(10_000) + "1\n", "limit of 10,000 columns");
        assertRefused("k,y\n" + "a".repeat(70_000) + ",1\n", "line 2", "'k'", "65,536 characters in a cell");
        InputStream endlessLine = new InputStream() {
            @Override
            public int read() {
                return '7';
            }
        };
        assertThatThrownBy(() -> DataReader.create().table(endlessLine, "pipe", ReadOptions.DEFAULT))
                .hasMessage("pipe, line 1: past the limit of 1,048,576 characters in a line");
    }

    @Test
    void aPathThatIsNoFileIsNamed(@TempDir Path folder) {
        DataReader reader = DataReader.create();
        assertThatThrownBy(() -> reader.table(folder, ReadOptions.DEFAULT)).hasMessageContaining("is a folder");
        assertThatThrownBy(() -> reader.rows(folder.resolve("x.csv"), ReadOptions.DEFAULT))
                .hasMessageEndingWith("x.csv: no such file");
    }
}
