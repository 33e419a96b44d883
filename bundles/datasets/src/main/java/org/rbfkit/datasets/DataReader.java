package org.rbfkit.datasets;

import java.io.Closeable;
import java.io.EOFException;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.function.Supplier;
import java.util.zip.ZipException;
import org.rbfkit.api.data.RowSource;
import org.rbfkit.api.data.Table;
import org.rbfkit.model.RbfException;

/**
 * Reads CSV and its relatives, ARFF and xlsx, packed with gzip or not, whole or one row at a time. It tells formats by
 * their content, guesses the rest and says in its notes what it guessed.
 *
 * <pre>{@code
 * Table table = DataReader.create().table(Path.of("plant.csv"), ReadOptions.DEFAULT);
 * }</pre>
 *
 * A reader holds no state and is safe to share between threads. Every failure is an {@link RbfException}.
 */
public final class DataReader {
    private final Supplier<Optional<WorkbookReader>> workbooks;

    /** A reader that asks for a workbook reader when it meets a workbook; in OSGi, that is a service. */
    public DataReader(Supplier<Optional<WorkbookReader>> workbooks) {
        this.workbooks = workbooks;
    }

    /** A reader for a plain class path. It reads xlsx if that bundle's jar is there. */
    public static DataReader create() {
        return new DataReader(() -> ServiceLoader.load(WorkbookReader.class, DataReader.class.getClassLoader())
                .findFirst());
    }

    public Table table(Path file, ReadOptions options) {
        return table(open(file), file.toString(), options);
    }

    /** Reads a stream to its end, and closes it; {@code source} is what messages call it. */
    public Table table(InputStream bytes, String source, ReadOptions options) {
        Notes notes = new Notes();
        try (Resources resources = new Resources(bytes)) {
            Grid grid = grid(Input.of(source, bytes, Input.Pace.AT_ONCE, true), options, notes, resources);
            return new TableCollector(new Schema(source, grid, options, notes), grid, notes).collect();
        } catch (IOException e) {
            throw unreadable(source, e);
        }
    }

    /** Opens a file or a named pipe. */
    public RowSource rows(Path file, ReadOptions options) {
        Input.Pace pace = Files.isRegularFile(file) ? Input.Pace.AT_ONCE : Input.Pace.LIVE;
        return rows(open(file), file.toString(), pace, options);
    }

    /** Opens a stream that may be slow or endless. This waits for the first row; closing the rows closes the stream. */
    public RowSource rows(InputStream bytes, String source, ReadOptions options) {
        return rows(bytes, source, Input.Pace.LIVE, options);
    }

    /** Opens the bytes of a file that lies elsewhere, and reads them exactly as that file. Closing the rows closes them. */
    public RowSource fileRows(InputStream bytes, String source, ReadOptions options) {
        return rows(bytes, source, Input.Pace.AT_ONCE, options);
    }

    private RowSource rows(InputStream bytes, String source, Input.Pace pace, ReadOptions options) {
        Notes notes = new Notes();
        try (Resources resources = new Resources(bytes)) {
            Grid grid = grid(Input.of(source, bytes, pace, false), options, notes, resources);
            if (grid.sample().isEmpty()) {
                grid = grid.withFirstRow().orElseThrow(() -> noRows(source));
            }
            RowSource rows =
                    new StreamedRows(new Schema(source, grid, options, notes), grid, notes, resources::release);
            resources.keepOpen();
            return rows;
        } catch (IOException e) {
            throw unreadable(source, e);
        }
    }

    private Grid grid(Input input, ReadOptions options, Notes notes, Resources resources) throws IOException {
        Grids grids = new Grids(input.source(), options, notes);
        if (!input.isWorkbook()) {
            return grids.ofText(input);
        }
        WorkbookReader reader = workbooks
                .get()
                .orElseThrow(() -> new RbfException(input.source()
                        + " is a workbook or a zip archive; install the bundle org.rbfkit.xlsx, or save it as CSV"));
        WorkbookReader.Sheet sheet = reader.open(input.bytes(), input.source(), options.sheet());
        resources.sheet = sheet;
        return grids.ofSheet(sheet);
    }

    private static InputStream open(Path file) {
        if (Files.isDirectory(file)) {
            throw new RbfException(file + " is a folder, not a file");
        }
        if (Files.notExists(file)) {
            throw new RbfException(file + ": no such file");
        }
        try {
            // A channel's stream cannot tell what a named pipe has ready.
            return Files.isRegularFile(file) ? Files.newInputStream(file) : new FileInputStream(file.toFile());
        } catch (IOException e) {
            throw unreadable(file.toString(), e);
        }
    }

    static RbfException noRows(String source) {
        return new RbfException(source + " has a header but no rows of data");
    }

    static RbfException unreadable(String source, IOException cause) {
        if (cause instanceof EOFException || cause instanceof ZipException) {
            return new RbfException(source + " is packed, but damaged or cut short: " + cause.getMessage(), cause);
        }
        String reason = cause instanceof AccessDeniedException ? "permission denied" : cause.getMessage();
        return new RbfException(source + " cannot be read: " + reason, cause);
    }

    /** What a reading holds open. */
    private static final class Resources implements Closeable {
        private final InputStream bytes;
        private boolean kept;
        Closeable sheet = () -> {};

        Resources(InputStream bytes) {
            this.bytes = bytes;
        }

        void keepOpen() {
            kept = true;
        }

        @Override
        public void close() throws IOException {
            if (!kept) {
                release();
            }
        }

        void release() throws IOException {
            try (bytes) {
                sheet.close();
            }
        }
    }
}
