package org.rbfkit.xlsx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.rbfkit.api.data.NumberColumn;
import org.rbfkit.api.data.RowSource;
import org.rbfkit.api.data.Table;
import org.rbfkit.datasets.DataReader;
import org.rbfkit.datasets.ReadOptions;

class XlsxTest {
    private static byte[] workbook(Consumer<Workbook> content) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (Workbook workbook = new Workbook(bytes, "test", "1.0")) {
            content.accept(workbook);
        }
        return bytes.toByteArray();
    }

    private static Table read(byte[] bytes, String sheet) {
        ReadOptions options = ReadOptions.builder().sheet(sheet).build();
        return DataReader.create().table(new ByteArrayInputStream(bytes), "book.xlsx", options);
    }

    /** A cover, then a sheet with a title, a gap in its data, a total and formatted cells that are empty. */
    private static byte[] report() throws IOException {
        return workbook(book -> {
            book.newWorksheet("Cover").value(0, 0, "Plant report");
            Worksheet sheet = book.newWorksheet("Data");
            sheet.value(0, 0, "Line 2");
            String[] names = {"day", "at", "open", "flow"};
            for (int column = 0; column < names.length; column++) {
                sheet.value(2, column, names[column]);
            }
            for (int i = 0; i < 6; i++) {
                sheet.value(3 + i, 0, LocalDate.of(2024, 3, 1 + i));
                sheet.style(3 + i, 0).format("[$-409]d/m/yy;@").set();
                sheet.value(3 + i, 1, 0.25);
                sheet.style(3 + i, 1).format("h:mm").set();
                sheet.value(3 + i, 2, i % 2 == 0);
                sheet.value(3 + i, 3, i == 4 ? null : 1.234 + i);
                sheet.style(3 + i, 3).format("0.0 \"m3/day\";[Red]0.0").set();
            }
            sheet.value(10, 0, "Total");
            sheet.value(10, 3, 17.17);
            sheet.style(20, 9).bold().set();
        });
    }

    @Test
    void cellsAreReadAsTheyAreStored() throws IOException {
        Table table = read(report(), null);
        assertThat(table.names()).containsExactly("day", "open", "flow");
        assertThat(table.row(1).time(0))
                .isEqualTo(Instant.parse("2024-03-02T06:00:00Z").toEpochMilli());
        assertThat(table.row(1).text(1)).isEqualTo("FALSE");
        assertThat(((NumberColumn) table.column("flow")).toArray())
                .containsExactly(1.234, 1.234 + 1, 1.234 + 2, 1.234 + 3, Double.NaN, 1.234 + 5);
        assertThat(table.line(0)).isEqualTo(4);
        assertThat(table.notes()).first().isEqualTo("Read sheet 'Data' of Cover, Data (--sheet overrides).");
    }

    @Test
    void aWorkbookStreamsToo() throws IOException {
        try (RowSource rows = DataReader.create().rows(new ByteArrayInputStream(report()), "-", ReadOptions.DEFAULT)) {
            assertThat(rows.next().number(2)).isEqualTo(1.234);
        }
    }

    @Test
    void aSheetIsChosenByNameOrNumber() throws IOException {
        byte[] report = report();
        assertThat(read(report, "data").rows()).isEqualTo(6);
        assertThat(read(report, "2").rows()).isEqualTo(6);
        assertThatThrownBy(() -> read(report, "3"))
                .hasMessage("book.xlsx has no sheet '3'. Its sheets are Cover, Data");
    }

    @Test
    void anEmptyOrDamagedWorkbookIsNamed() throws IOException {
        byte[] empty = workbook(book -> book.newWorksheet("Sheet1"));
        assertThatThrownBy(() -> read(empty, null)).hasMessage("book.xlsx is empty");
        assertThatThrownBy(() -> read(Arrays.copyOf(empty, empty.length / 2), null))
                .hasMessageContaining("no readable xlsx workbook");
        assertThatThrownBy(() -> read(zipOfZeros(1), null)).hasMessageContaining("no readable xlsx workbook");
    }

    @Test
    @Tag("slow")
    void aWorkbookThatUnpacksWithoutEndIsRefused() throws IOException {
        byte[] bomb = zipOfZeros(513);
        assertThatThrownBy(() -> read(bomb, null)).hasMessageContaining("bytes in an unpacked workbook");
    }

    private static byte[] zipOfZeros(int megabytes) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            zip.setLevel(Deflater.BEST_SPEED);
            zip.putNextEntry(new ZipEntry("xl/sharedStrings.xml"));
            byte[] zeros = new byte[1 << 20];
            for (int i = 0; i < megabytes; i++) {
                zip.write(zeros);
            }
        }
        return bytes.toByteArray();
    }
}
