package org.rbfkit.datasets;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.rbfkit.datasets.Reading.both;
import static org.rbfkit.datasets.Reading.gzip;
import static org.rbfkit.datasets.Reading.lines;
import static org.rbfkit.datasets.Reading.rows;
import static org.rbfkit.datasets.Reading.shown;
import static org.rbfkit.datasets.Reading.table;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.rbfkit.api.data.Table;

class LayoutTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "a,b,y\n1.5,2,3\n4,5,-6\n",
                "\uFEFFa,b,y\r\n1.5,2,3\r\n4,5,-6",
                "a,b,y\r1.5,2,3\r4,5,-6\r",
                "a,b,y\r\r\n1.5,2,3\r\r\n4,5,-6\r\r\n",
                "a;b;y;;\n1,5;2;3;;\n4;5;-6;;\n;;;;\n;;;;\n",
                "a,b,y\n1.5,2,3,\n4,5,-6,\n",
                "a,b,y,\n1.5,2,3\n4,5,-6\n",
                "a\tb\ty\n1,5\t2\t3\n4\t5\t-6\n",
                "a\t\tb\ty\n1.5\t2\t\t3\n4\t\t5\t\t-6\n",
                ",,,,\n,a,b,,y\n,1.5,2,,3\n,4,5,,-6\n",
                "a|b|y\n1.5|2|3\n4|5|-6\n",
                "    a   b    y\n  1.5   2    3\n    4   5   -6\n",
                "a b y\n1,5 2 3\n4 5 -6\n",
                "a    b    y\n---  ---  ---\n1.5  2    3\n4    5    -6\n",
                "\"a\" , \"b\",\"y\"\n\"1.5\", \"2\",\"3\"\n\"4\",\"5\",\"-6\"\n",
                "a,b,y\n\"1,5\",2,3\n4,5,-6\n",
                "sep=;\na;b;y\n1,5;2;3\n4;5;-6\n",
                "Plant 7, line 2\n\na,b,y\n1.5,2,3\n4,5,-6\n",
                "Export,,\nInterval,10,\n,,\na,b,y\n1.5,2,3\n4,5,-6\n",
                "Inputs,,Output\na,b,y\n1.5,2,3\n4,5,-6\n",
                "TOA5,site,CR1000,1234,x\na,b,y\nm/s,,Deg\nAvg,Smp,Max\n1.5,2,3\n4,5,-6\n",
                "a,b,y\n[m],[1],-\n1.5,2,3\n4,5,-6\n",
                "# made by hand, twice; really\na,b,y\n1.5,2,3\n# 7,8,9\n#7,8,9\n\n   \n4,5,-6\n",
                "# a b y\n1.5 2 3\n4 5 -6\n",
                "#a b y\n#m m/s degC\n1.5 2 3\n4 5 -6\n",
                "lat,lon,height\n52.5,13.4,38\n\na,b,y\n1.5,2,3\n4,5,-6\n",
                "lat,lon,height,zone\n52.5,13.4,38,GMT\n\na,b,y\n1.5,2,3\n4,5,-6\n",
                "% two words\n% a b y\n1.5 2 3\n4 5 -6\n",
                "a,b,y\n1.5,2,3\n4,5,-6\nRows:,2,\n",
                "# run 4\n#a,b,y\n1.5,2,3\n4,5,-6\n",
                "a,b,y\n1.5,2,3\na,b,y\n4,5,-6\n",
                "a,b,y\n1.5,2,3\n4,5,-6\nTotal,7,-3\n",
                "a,b,y\n1.5,2,3\n4,5,-6\n\n(2 rows)\nEnd of report,,\n",
                "a,b,y\n1.5,2,3\n4,5,-6\n\u001a"
            })
    void everyFormGivesTheSameTable(String text) {
        assertThat(both(text)).containsExactly("a|b|y", "1.5|2|3", "4|5|-6");
    }

    @Test
    void columnsWithNoHeaderAreNumbered() {
        assertThat(both("My data\n1700.5;  8.3;a\n1701.5; 18.3;b\n"))
                .containsExactly("1|2|3", "1700.5|8.3|'a'", "1701.5|18.3|'b'");
        assertThat(both(",a,a\n0,1,2\n1,3,4\n")).first().isEqualTo("1|a|a_3");
    }

    @Test
    void namesMayBeNumbers() {
        assertThat(both("400,410,y\n0.1,0.2,3\n0.2,0.3,4\n")).first().isEqualTo("400|410|y");
        assertThat(both("site,2019,2020,2021\na,0.1,0.2,3.5\nb,0.2,0.3,4.5\n")).hasSize(3);
        assertThat(both("0,1,2\n0.1,0.2,3.5\n0.2,0.3,4.5\n")).hasSize(3);
        assertThat(both("400,410,kind\n1,2,a\n2,3,b\n", ReadOptions.builder().expected(List.of("Kind"))))
                .containsExactly("400|410|kind", "1|2|'a'", "2|3|'b'");
    }

    @Test
    void anExpectedNameTellsTheHeaderFromExportDetails() {
        assertThat(both("Site,Berlin\nx,y\n1,2\n3,4\n", ReadOptions.builder().expected(List.of("y"))))
                .containsExactly("x|y", "1|2", "3|4");
    }

    @Test
    void alignedColumnsMayHoldSingleSpaces() {
        assertThat(both("flow rate  grade    y\n      1.5  bad one  3\n        4  good     6\n"))
                .containsExactly("flow rate|grade|y", "1.5|'bad one'|3", "4|'good'|6");
    }

    @Test
    void spacesInsideCellsDoNotOutvoteTheSeparator() {
        assertThat(both(lines("t,y", 40, i -> "2024-01-01 10:00 local," + i))).startsWith("t|y");
    }

    @Test
    void rowNumbersWithoutANameAreAColumn() {
        assertThat(both(lines("\"x\" \"y\"", 5, i -> "\"" + (i + 1) + "\" 0.5 7")))
                .startsWith("1|x|y", "1|0.5|7");
    }

    @Test
    void oneColumnKeepsItsDecimalCommasAndItsTimes() {
        assertThat(both("level\n1,5\n2,25\n3\n")).containsExactly("level", "1.5", "2.25", "3");
        assertThat(both("Water level\n1\n\"\"\n2\n")).containsExactly("Water level", "1", "_", "2");
    }

    @Test
    void quotedCellsKeepWhatIsInThem() {
        assertThat(both("n,text\r\n1,\"a, \"\"b\"\"\"\r\n2,\"two\r\n\r\nlines\"\r\n3,5\" pipe\r\n4,\"\"\r\n5,ʤ"))
                .containsExactly("n|text", "1|'a, \"b\"'", "2|'two\r\n\r\nlines'", "3|'5\" pipe'", "4|_", "5|'ʤ'");
    }

    @Test
    void cellsThatOnlyLookLikeCommentsOrTotalsAreData() {
        assertThat(both("x,y\n#N/A,1\n2,3\n#DIV/0!,4\n")).containsExactly("x|y", "_|1", "2|3", "!|4");
        assertThat(both("colour,y\n#f00,1\nred,2\n#0f0,3\n")).hasSize(4);
        assertThat(both("#,x (S/N: 7)\n1,2\n2,4\n")).first().isEqualTo("#|x (S/N: 7)");
        assertThat(both("load,y\nmax,1\nlow,2\nmax,3\n")).hasSize(4);
        assertThat(both("load,y\nlow,1\nmin,2\nlow,2\nmin,3\n")).hasSize(5);
        assertThat(both("quality,y\ngood,1\npoor,2\naverage,3\n")).hasSize(4);
    }

    @Test
    void aRowOfBareSeparatorsKeepsItsPlaceAmongTheData() {
        assertThat(both("a,b\n1,2\n,\n,\n3,4\n,\n")).containsExactly("a|b", "1|2", "_|_", "_|_", "3|4");
    }

    @Test
    void aTableLeavesOutSumsWithNoLabel() {
        Table table = table(lines("x,y", 10, i -> i + "," + 2 * i) + "45,90\n");
        assertThat(table.rows()).isEqualTo(10);
        assertThat(table.notes()).singleElement().asString().contains("line 12", "sums");
    }

    @Test
    void notesNameWhatWasSkipped() {
        assertThat(table("Title\nx;y\nm;s\n1,5;2\n3;4\nTotal;6\n").notes())
                .containsExactly(
                        "Cells are separated by semicolons (--separator overrides).",
                        "Skipped lines 1, 3 as title, comments or units (--header-line and --data-line override).",
                        "Numbers have a decimal comma (--decimal overrides).",
                        "Skipped line 6 as a footer: 'Total 6' (--footer 0 keeps it).");
    }

    @Test
    void optionsOverrideEveryGuess() {
        assertThat(both(
                        "1:2\n3:4\n5:6\n7:8\n9:0\n",
                        ReadOptions.builder()
                                .separator(':')
                                .headerLine(2)
                                .dataLine(4)
                                .footerRows(1)))
                .containsExactly("3|4", "7|8");
        assertThat(both("5,b\n6,1\n", ReadOptions.builder().headerLine(0))).containsExactly("1|2", "5|!", "6|1");
        assertThat(both(
                        "k,y\na,1\nTotal,1\n# b,2\n",
                        ReadOptions.builder().footerRows(0).comment("")))
                .hasSize(4);
        assertThat(both(
                        lines("prose", 2000, i -> "more prose") + "x,y\n1,2\n",
                        ReadOptions.builder().headerLine(2002)))
                .containsExactly("x|y", "1|2");
    }

    @Test
    void rowsKnowTheirLines() {
        Table table = table("title\n\nx,t\n1,\"a\nb\"\n\n2,c\n");
        assertThat(List.of(table.line(0), table.line(1))).containsExactly(4L, 7L);
    }

    @Test
    void gzipIsToldByItsContent() {
        byte[] packed = gzip("x,y\n1,2\n".getBytes(UTF_8));
        assertThat(shown(table(packed, ReadOptions.builder()).asRows())).containsExactly("x|y", "1|2");
        assertThat(shown(rows(packed, ReadOptions.builder()))).containsExactly("x|y", "1|2");
    }
}
