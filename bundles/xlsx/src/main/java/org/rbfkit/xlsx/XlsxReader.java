package org.rbfkit.xlsx;

import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Component;
import org.rbfkit.datasets.WorkbookReader;

/** The service. It loads nothing of the workbook library until a workbook comes. */
@Component
public final class XlsxReader implements WorkbookReader {
    @Override
    public Sheet open(InputStream workbook, String source, @Nullable String sheet) throws IOException {
        return XlsxSheet.open(workbook, source, sheet);
    }
}
