package org.rbfkit.datasets;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.rbfkit.api.Model;
import org.rbfkit.api.data.Names;
import org.rbfkit.api.recipe.Variable;
import org.rbfkit.model.Statistics;
import org.rbfkit.model.UsageException;

/**
 * Overrides what a reader would guess. Null leaves a matter to the guess. The {@link Builder} describes each option.
 *
 * <pre>{@code
 * ReadOptions options = ReadOptions.builder().separator(';').decimal(',').missing(List.of("-1")).build();
 * }</pre>
 */
public record ReadOptions(
        Charset encoding,
        @Nullable Character separator,
        @Nullable Character decimal,
        @Nullable Integer headerLine,
        @Nullable Integer dataLine,
        @Nullable Integer footerRows,
        String comment,
        @Nullable DateOrder dateOrder,
        @Nullable String timeFormat,
        boolean datesMatter,
        List<String> missing,
        boolean keepCodes,
        List<String> numeric,
        List<String> categorical,
        List<String> expected,
        List<String> ignored,
        Map<String, Range> ranges,
        @Nullable String sheet) {

    /** The values that a column is known to take. */
    public record Range(double min, double max) {}

    /** Guesses everything. */
    public static final ReadOptions DEFAULT = builder().build();

    private static final int MOST_FOOTER_ROWS = 1000;

    public ReadOptions {
        require(separator == null || "\"\r\n".indexOf(separator) < 0, "--separator cannot be a quote or a line end");
        require(decimal == null || decimal == '.' || decimal == ',', "--decimal must be '.' or ','");
        require(headerLine == null || headerLine >= 0, "--header-line cannot be negative");
        require(
                dataLine == null || dataLine > (headerLine == null ? 0 : headerLine),
                "--data-line must be at least 1, and come after the header");
        require(
                footerRows == null || (footerRows >= 0 && footerRows <= MOST_FOOTER_ROWS),
                "--footer must be from 0 to " + MOST_FOOTER_ROWS);
        if (timeFormat != null) {
            requirePattern(timeFormat);
        }
        missing = List.copyOf(missing);
        numeric = List.copyOf(numeric);
        categorical = List.copyOf(categorical);
        expected = List.copyOf(expected);
        ignored = List.copyOf(ignored);
        ranges = Map.copyOf(ranges);
    }

    /** Those of the {@link #missing} values that are numbers. */
    public List<Double> missingCodes() {
        return List.copyOf(new MissingValues(missing).codes());
    }

    public static Builder builder() {
        return new Builder();
    }

    private static void require(boolean holds, String message) {
        if (!holds) {
            throw new UsageException(message);
        }
    }

    private static void requirePattern(String pattern) {
        try {
            new DateTimeFormatterBuilder().appendPattern(pattern);
        } catch (IllegalArgumentException e) {
            throw new UsageException("--time-format " + Names.quote(pattern) + " is no pattern: " + e.getMessage());
        }
    }

    /** Collects options. Those that take a collection add to what is there. */
    public static final class Builder {
        private Charset encoding = StandardCharsets.UTF_8;
        private @Nullable Character separator;
        private @Nullable Character decimal;
        private @Nullable Integer headerLine;
        private @Nullable Integer dataLine;
        private @Nullable Integer footerRows;
        private String comment = "#";
        private @Nullable DateOrder dateOrder;
        private @Nullable String timeFormat;
        private boolean datesMatter = true;
        private final List<String> missing = new ArrayList<>();
        private boolean keepCodes;
        private final List<String> numeric = new ArrayList<>();
        private final List<String> categorical = new ArrayList<>();
        private final List<String> expected = new ArrayList<>();
        private final List<String> ignored = new ArrayList<>();
        private final Map<String, Range> ranges = new HashMap<>();
        private @Nullable String sheet;

        private Builder() {}

        /** The text's encoding; UTF-8 by default. */
        public Builder encoding(Charset charset) {
            encoding = charset;
            return this;
        }

        /** What stands between cells. A space means any run of spaces and tabs. */
        public Builder separator(@Nullable Character between) {
            separator = between;
            return this;
        }

        /** The decimal mark, a point or a comma. The other one then groups thousands. */
        public Builder decimal(@Nullable Character mark) {
            decimal = mark;
            return this;
        }

        /** The line that names the columns, counted from 1; 0 if there is none. */
        public Builder headerLine(@Nullable Integer line) {
            headerLine = line;
            return this;
        }

        /** The line on which the data starts. */
        public Builder dataLine(@Nullable Integer line) {
            dataLine = line;
            return this;
        }

        /** How many non-empty rows at the end are no data; 0 keeps them all. */
        public Builder footerRows(@Nullable Integer rows) {
            footerRows = rows;
            return this;
        }

        /** What starts a comment line: {@code #} by default, empty for none. */
        public Builder comment(String start) {
            comment = start;
            return this;
        }

        public Builder dateOrder(@Nullable DateOrder order) {
            dateOrder = order;
            return this;
        }

        /** A {@link DateTimeFormatter} pattern for times in an unusual spelling. */
        public Builder timeFormat(@Nullable String pattern) {
            timeFormat = pattern;
            return this;
        }

        /**
         * Whether the caller relies on the calendar, as it does by default. If not, dates whose day and month cannot be
         * told apart are read day first, unless their column is an {@link #expected} one.
         */
        public Builder datesMatter(boolean matter) {
            datesMatter = matter;
            return this;
        }

        /** Further cells that mean "missing". Numbers are compared as numbers, and anything else as text. */
        public Builder missing(Collection<String> values) {
            missing.addAll(values);
            return this;
        }

        /** Whether conventional no-data codes, such as -999, stay numbers. */
        public Builder keepCodes(boolean keep) {
            keepCodes = keep;
            return this;
        }

        /** Columns that hold numbers, however many words stand in them. */
        public Builder numeric(Collection<String> columns) {
            numeric.addAll(columns);
            return this;
        }

        /** Columns that hold labels, even if these look like numbers or dates. */
        public Builder categorical(Collection<String> columns) {
            categorical.addAll(columns);
            return this;
        }

        /** Columns that the caller will ask for. They help to find the header, and need not be there. */
        public Builder expected(Collection<String> columns) {
            expected.addAll(columns);
            return this;
        }

        /** Columns that the caller names only to leave them out, so that no doubt about them matters. */
        public Builder ignored(Collection<String> columns) {
            ignored.addAll(columns);
            return this;
        }

        /**
         * Reads rows for a model: its columns are expected, its categories are labels whatever they look like, and a
         * number within the range that it has learned is no code for missing data.
         */
        public Builder forModel(Model model) {
            // A model with lags knows the ranges of its features, which are not its columns.
            boolean lagged = model.recipe().series() != null;
            know(
                    model.recipe().inputs(),
                    lagged ? new Statistics(0) : model.experience().ground().statistics());
            know(
                    model.recipe().targets(),
                    lagged ? new Statistics(0) : model.experience().targets());
            return this;
        }

        private void know(List<Variable> variables, Statistics learned) {
            int place = 0;
            for (Variable variable : variables) {
                expected.add(variable.name());
                if (variable.isCategory()) {
                    categorical.add(variable.name());
                } else if (learned.rows() > 0) {
                    ranges.put(Names.key(variable.name()), new Range(learned.min(place), learned.max(place)));
                }
                place += variable.width();
            }
        }

        /** A workbook's sheet, by name or by number from 1; by default the first visible one with data. */
        public Builder sheet(@Nullable String nameOrNumber) {
            sheet = nameOrNumber;
            return this;
        }

        public ReadOptions build() {
            return new ReadOptions(
                    encoding,
                    separator,
                    decimal,
                    headerLine,
                    dataLine,
                    footerRows,
                    comment,
                    dateOrder,
                    timeFormat,
                    datesMatter,
                    missing,
                    keepCodes,
                    numeric,
                    categorical,
                    expected,
                    ignored,
                    ranges,
                    sheet);
        }
    }
}
