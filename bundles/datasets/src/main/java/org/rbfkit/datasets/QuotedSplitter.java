package org.rbfkit.datasets;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.StringArrayHandler;
import java.io.Reader;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Splits text that holds quotes, with FastCSV. The parser is handed one record at a time, so that it never waits for
 * input, and a stray quote spoils no record but its own.
 */
final class QuotedSplitter {
    private final char separator;
    private final Feed feed = new Feed();
    private @Nullable Iterator<String[]> parser;

    QuotedSplitter(char separator) {
        this.separator = separator;
    }

    /** A record's cells; null if a quote is misplaced or still open. */
    @Nullable
    List<String> split(String record) {
        feed.offer(record + "\n");
        if (parser == null) {
            parser = CsvReader.builder()
                    .fieldSeparator(separator)
                    .commentCharacter(separator == '#' ? '%' : '#')
                    .trimWhitespacesAroundQuotes(true)
                    .allowExtraFields(true)
                    .allowMissingFields(true)
                    .skipEmptyLines(false)
                    .build(StringArrayHandler.of(handler -> handler.maxFields(Integer.MAX_VALUE / 2)), feed)
                    .iterator();
        }
        try {
            String[] cells = parser.next();
            if (!feed.starved) {
                return Arrays.asList(cells);
            }
        } catch (CsvParseException e) {
            feed.starved = false;
        }
        parser = null;
        return null;
    }

    /** Whether the last record ended inside a quoted cell. */
    boolean endedInQuotes() {
        return feed.starved;
    }

    private static final class Feed extends Reader {
        private String text = "";
        private int at;
        boolean starved;

        void offer(String record) {
            text = record;
            at = 0;
            starved = false;
        }

        @Override
        public int read(char[] buffer, int offset, int length) {
            if (at == text.length()) {
                starved = true;
                return -1;
            }
            int count = Math.min(length, text.length() - at);
            text.getChars(at, at + count, buffer, offset);
            at += count;
            return count;
        }

        @Override
        public void close() {}
    }
}
