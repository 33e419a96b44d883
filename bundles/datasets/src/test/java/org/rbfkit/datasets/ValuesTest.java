package org.rbfkit.datasets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.rbfkit.datasets.Reading.both;
import static org.rbfkit.datasets.Reading.lines;
import static org.rbfkit.datasets.Reading.rows;
import static org.rbfkit.datasets.Reading.table;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.rbfkit.api.data.Kind;
import org.rbfkit.api.data.NumberColumn;
import org.rbfkit.api.data.Table;

class ValuesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
                    1,234.5    | 1234.5
                    1.234,5    | 1234.5
                    1 234,5    | 1234.5
                    1'234.5    | 1234.5
                    1,234,567  | 1234567
                    12,34,567  | 1234567
                    0,123      | 0.123
                    ,5         | 0.5
                    1,5E-3     | 0.0015
                    1.5D+02    | 150
                    +7.        | 7
                    −2.5       | -2.5
                    (2.5)      | -2.5
                    2.5-       | -2.5
                    １２       | 12
                    45 %       | 45
                    -$1,200.50 | -1200.5
                    12,50 €    | 12.5
                    """)
    void numbersAsPeopleWriteThem(String cell, double value) {
        assertThat(table("x;y\n" + cell + ";1\n").row(0).number(0)).isEqualTo(value);
    }

    @ParameterizedTest
    @ValueSource(strings = {"1f", "0x1p3", "Infinity", "-inf", "1e999", "1.2.3", "1,2,3", "--1", "(1", "10²", "<0.5"})
    void oneStrayWordIsNamedAndLeavesTheColumnNumeric(String cell) {
        String text = "x;y\n1.5;1\n" + cell + ";2\n";
        assertThat(both(text)).containsExactly("x|y", "1.5|1", "!|2");
        assertThat(table(text).notes()).last().asString().contains("'x'", "'" + cell + "' on line 3");
        assertThatThrownBy(() -> table(text).row(1).number(0))
                .hasMessage("data.csv, line 3: '" + cell + "' in column 'x' is not a number");
    }

    @Test
    void aStrayWordInTheFirstRowIsNoUnit() {
        assertThat(both("x,y\noops,1\n2,3\n")).containsExactly("x|y", "!|1", "2|3");
        assertThat(both("x\noops\n2\n3\n", ReadOptions.builder().expected(List.of("x"))))
                .containsExactly("x", "!", "2", "3");
    }

    @Test
    void anUnclearMarkIsAskedForUnlessOtherCellsTell() {
        assertThatThrownBy(() -> table("x;y\n1,234;5\n")).hasMessageContainingAll("line 2", "'1,234'", "--decimal");
        assertThatThrownBy(() -> table("x;y\n1.234;5\n")).hasMessageContaining("--decimal");
        assertThatThrownBy(() -> rows("x;y\n1,234;5\n").next().number(0)).hasMessageContaining("--decimal");
        assertThat(both("x;y\n1,234;5\n", ReadOptions.builder().decimal('.'))).contains("1234|5");
        assertThat(table("x;y\n1,234;5\n", ReadOptions.builder().ignored(List.of("x")))
                        .rows())
                .isOne();
        assertThat(both("x;y\n1.234;5,5\n")).contains("1234|5.5");
        assertThat(both("x;y\n1,234;5\n1,5;6\n")).contains("1.234|5");
        assertThat(both("x,y\n1.234,5\n")).contains("1.234|5");
    }

    @Test
    void aDecimalCommaMayShowLate() {
        assertThat(both(lines("x;y", 1500, i -> i + ";1") + "2,5;1\n")).last().isEqualTo("2.5|1");
    }

    @Test
    void usualSpellingsOfMissing() {
        assertThat(both("x,y\n1,a\nNA,NA\nNaN,?\nnull,none\n#N/A,-\nNone,\n-,b\n"))
                .containsExactly("x|y", "1|'a'", "_|_", "_|_", "_|'none'", "_|'-'", "_|_", "_|'b'");
    }

    @Test
    void aGivenCodeIsComparedAsANumber() {
        ReadOptions.Builder options = ReadOptions.builder().missing(List.of("-1", "ERR"));
        assertThat(both("x;y\n-1,0;2\nERR;-1e0\n3,5;4\n", options)).containsExactly("x|y", "_|2", "_|_", "3.5|4");
        assertThat(((NumberColumn) table("x\n2\n", options).column(0)).missingCodes())
                .containsExactly(-1.0);
    }

    @ParameterizedTest
    @CsvSource({
        "7, 1189, -200, true",
        "-10, 35, -99, true",
        "0, 360, 999, true",
        "990, 1030, -9999.0, true",
        "0, 0, -9999, true",
        "-199, 300, -200, false",
        "0, 998, 999, false",
        "1001, 1002, 999, false",
        "500, 600, 0, false",
        "0, 100, 65535, false"
    })
    void aCodeIsMissingOnlyFarOutsideItsColumn(double low, double high, String code, boolean missing) {
        String text = lines("n,x", 60, i -> i + "," + (i % 20 == 5 ? code : low + (high - low) * i / 59));
        assertThat(both(text).contains("5|_")).isEqualTo(missing);
        assertThat(table(text).notes().toString().contains("--keep-codes")).isEqualTo(missing);
        assertThat(both(text, ReadOptions.builder().keepCodes(true))).doesNotContain("5|_");
    }

    @Test
    void chosenLevelsAndALoneValueAreNoCodes() {
        assertThat(both(lines("x", 30, i -> "" + (i % 3 - 1) * 200))).doesNotContain("_");
        assertThat(both(lines("x", 30, i -> i == 9 ? "-999" : "" + i))).doesNotContain("_");
    }

    @Test
    void aCodeThatFirstComesLateInAStreamIsMissingAtOnce() {
        String text = lines("n,x", 1500, i -> i + "," + (i % 100 == 0 && i > 1100 ? -999 : i % 37));
        assertThat(both(text)).contains("1200|_", "1400|_");
    }

    @Test
    void aSensorThatIsDeadAtTheStartOfAStreamSharesTheOthersCode() {
        String text = lines("a,b", 1500, i -> (i % 50 == 1 ? -200 : i % 37) + "," + (i < 1200 ? -200 : i % 41));
        assertThat(both(text).get(1)).isEqualTo("0|_");
    }

    @Test
    void kindsFollowMostOfAColumn() {
        assertThat(table(lines("doors,y", 40, i -> (i % 4 == 0 ? "5more" : "0" + i % 4) + ",1"))
                        .column(0)
                        .kind())
                .isEqualTo(Kind.LABEL);
        assertThat(table(lines("x,y", 40, i -> (i % 2 == 1 ? "offline" : i) + ",1"))
                        .column(0)
                        .kind())
                .isEqualTo(Kind.NUMBER);
    }

    @Test
    void aTableJudgesAColumnThatStartsLateOnAllOfIt() {
        Table table = table(lines("n,grade,x", 3000, i -> i + (i < 1200 ? ",,off" : ",g" + i % 3 + "," + i / 7.0)));
        assertThat(table.row(2999).text(1)).isEqualTo("g2");
        assertThat(List.of(table.column(1).kind(), table.column(2).kind())).containsExactly(Kind.LABEL, Kind.NUMBER);
        assertThat(table.row(2999).number(2)).isEqualTo(2999 / 7.0);
    }

    @Test
    void numbersKeepTheirSpellingAsLabels() {
        assertThat(table("zip,y\n08123,1\n").row(0).text(0)).isEqualTo("08123");
        assertThat(rows("zip,y\n08123,1\n").next().text(0)).isEqualTo("08123");
        assertThat(both(
                        "k,x\n01,a\n2,b\n",
                        ReadOptions.builder().categorical(List.of("K")).numeric(List.of("x"))))
                .containsExactly("k|x", "'01'|!", "'2'|!");
    }

    @Test
    void accentsAreTheSameHoweverTheyAreStored() {
        assertThat(both("k,y\ncafe\u0301,1\n")).contains("'caf\u00e9'|1");
    }
}
