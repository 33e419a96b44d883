package org.rbfkit.datasets;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.osgi.annotation.versioning.ConsumerType;

/** Opens xlsx workbooks. An optional bundle provides it, as an OSGi service and through {@code ServiceLoader}. */
@ConsumerType
public interface WorkbookReader {
    /**
     * Opens one sheet.
     *
     * @param source what messages call the workbook
     * @param sheet its name, or its number from 1; null for the first visible one with data
     */
    Sheet open(InputStream workbook, String source, @Nullable String sheet) throws IOException;

    /** A sheet's rows, in order. */
    @ConsumerType
    interface Sheet extends Closeable {
        /** A sentence that says which sheet this is, if there was a choice. */
        @Nullable
        String note();

        /** The next row, or null at the end. */
        @Nullable
        SheetRow next() throws IOException;
    }

    /**
     * A row as text: numbers with a decimal point, times in ISO 8601, and empty cells as empty strings.
     *
     * @param number the row's number in the sheet, from 1
     */
    record SheetRow(long number, List<String> cells) {}
}
