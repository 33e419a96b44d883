package org.rbfkit.xlsx;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;
import org.jspecify.annotations.Nullable;
import org.rbfkit.api.data.Limits;
import org.rbfkit.api.data.Names;
import org.rbfkit.datasets.WorkbookReader;
import org.rbfkit.datasets.WorkbookReader.SheetRow;
import org.rbfkit.model.RbfException;

/** One open sheet. The packed workbook is held in memory, and its rows are unpacked as they are read. */
final class XlsxSheet implements WorkbookReader.Sheet {
    /** A sheet with fewer rows than this is a cover or a note, if another has more. */
    private static final int FEWEST_ROWS = 5;

    private final String source;
    private final ReadableWorkbook workbook;
    private final Iterator<Row> rows;
    private final @Nullable String note;
    private final CellTexts texts = new CellTexts();
    private long number;

    private XlsxSheet(String source, ReadableWorkbook workbook, @Nullable String wanted) throws IOException {
        this.source = source;
        this.workbook = workbook;
        List<Sheet> sheets = workbook.getSheets().toList();
        List<String> names = sheets.stream().map(Sheet::getName).toList();
        Sheet sheet = wanted == null ? firstWithData(sheets) : sheets.get(indexOf(wanted, names));
        note = wanted == null && sheets.size() > 1
                ? "Read sheet " + Names.quote(sheet.getName()) + " of " + Names.list(names) + " (--sheet overrides)."
                : null;
        rows = sheet.openStream().iterator();
    }

    static XlsxSheet open(InputStream bytes, String source, @Nullable String wanted) throws IOException {
        byte[] packed = bytes.readNBytes((int) Limits.WORKBOOK_SIZE.max() + 1);
        Limits.WORKBOOK_SIZE.check(packed.length, source);
        try {
            ReadingOptions options = new ReadingOptions(checkParts(packed, source), true);
            return new XlsxSheet(source, new ReadableWorkbook(new ByteArrayInputStream(packed), options), wanted);
        } catch (IOException | RuntimeException e) {
            throw damaged(source, e);
        }
    }

    /** Measures the parts by unpacking them, since their stated sizes may be wrong, and tells if styles are among them. */
    private static boolean checkParts(byte[] packed, String source) throws IOException {
        boolean styles = false;
        long size = 0;
        byte[] buffer = new byte[1 << 16];
        try (ZipFile zip = ZipFile.builder().setByteArray(packed).get()) {
            for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
                styles |= entry.getName().endsWith("styles.xml");
                Limits.WORKBOOK_SIZE.check(entry.getSize(), source);
                try (InputStream part = zip.getInputStream(entry)) {
                    for (int count = 0; count >= 0; count = part.read(buffer)) {
                        size += count;
                        Limits.WORKBOOK_SIZE.check(size, source);
                    }
                }
            }
        }
        return styles;
    }

    /** The library reports a damaged file by whichever exception comes first. */
    private static RbfException damaged(String source, Exception cause) {
        return cause instanceof RbfException named
                ? named
                : new RbfException(
                        source + " is a zip archive, but no readable xlsx workbook. Unpack it, or save it again as"
                                + " xlsx or CSV",
                        cause);
    }

    private int indexOf(String wanted, List<String> names) {
        int index = Names.find(names, wanted);
        if (index < 0 && wanted.matches("\\d{1,4}")) {
            index = Integer.parseInt(wanted) - 1;
        }
        if (index < 0 || index >= names.size()) {
            throw new RbfException(
                    source + " has no sheet " + Names.quote(wanted) + ". Its sheets are " + Names.list(names));
        }
        return index;
    }

    private Sheet firstWithData(List<Sheet> sheets) throws IOException {
        Sheet fullest = sheets.get(0);
        long most = 0;
        for (Sheet sheet : sheets) {
            if (sheet.getVisibility() == SheetVisibility.VISIBLE && most < FEWEST_ROWS) {
                try (Stream<Row> all = sheet.openStream()) {
                    long filled = all.filter(row -> !cells(row).isEmpty())
                            .limit(FEWEST_ROWS)
                            .count();
                    fullest = filled > most ? sheet : fullest;
                    most = Math.max(most, filled);
                }
            }
        }
        return fullest;
    }

    @Override
    public @Nullable String note() {
        return note;
    }

    @Override
    public @Nullable SheetRow next() {
        try {
            while (rows.hasNext()) {
                Row row = rows.next();
                number = Math.max(number + 1, row.getRowNum());
                List<String> cells = cells(row);
                if (!cells.isEmpty()) {
                    return new SheetRow(number, cells);
                }
            }
            return null;
        } catch (RuntimeException e) {
            throw damaged(source, e);
        }
    }

    /** A row's cells up to the last with any content. */
    private List<String> cells(Row row) {
        List<String> cells = new ArrayList<>();
        row.forEach(cell -> cells.add(texts.of(cell)));
        while (!cells.isEmpty() && cells.get(cells.size() - 1).isEmpty()) {
            cells.remove(cells.size() - 1);
        }
        return cells;
    }

    @Override
    public void close() throws IOException {
        workbook.close();
    }
}
