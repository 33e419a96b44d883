package org.rbfkit.report;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.rbfkit.api.io.AtomicFile;
import org.rbfkit.report.page.Page;

/**
 * One HTML page that needs no other file and no network. {@link FitReport}, {@link StreamReport}, {@link SeriesReport}
 * and {@link PaperReport} make them.
 *
 * <pre>{@code
 * FitReport.of(rbf.fit(table, options), table.source()).write(Path.of("fit.html"));
 * }</pre>
 */
public final class Report {
    private final String html;

    Report(Page page) {
        html = page.html();
    }

    public String html() {
        return html;
    }

    /** Replaces the file atomically. */
    public void write(Path file) {
        AtomicFile.write(file, out -> out.write(html.getBytes(StandardCharsets.UTF_8)));
    }
}
