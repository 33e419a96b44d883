package org.rbfkit.cli.parts;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rbfkit.api.data.Names;
import org.rbfkit.api.data.Table;
import org.rbfkit.datasets.DateOrder;
import org.rbfkit.datasets.ReadOptions;
import org.rbfkit.model.UsageException;
import picocli.CommandLine.Option;

/** The options that override the reader's guesses. Every command that takes DATA mixes them in. */
public final class DataOptions {
    /** The help of the DATA parameter. */
    public static final String DATA = "A file, - for standard input, or example:NAME.";

    /** Puts these options last in the help. */
    private static final int LAST = 100;

    @Option(names = "--missing", paramLabel = "VALUE", order = LAST, description = "A further code for missing data.")
    private List<String> missing = new ArrayList<>();

    @Option(names = "--keep-codes", order = LAST, description = "Keep no-data codes such as -999 as numbers.")
    private boolean keepCodes;

    @Option(names = "--numeric", paramLabel = "COL", split = ",", order = LAST, description = "Columns of numbers.")
    private List<String> numeric = new ArrayList<>();

    @Option(names = "--categorical", paramLabel = "COL", split = ",", order = LAST, description = "Columns of labels.")
    private List<String> categorical = new ArrayList<>();

    @Option(names = "--encoding", paramLabel = "NAME", order = LAST, description = "The text's encoding (UTF-8).")
    private @Nullable String encoding;

    @Option(
            names = {"--separator", "--delimiter"},
            paramLabel = "CHAR",
            order = LAST,
            description = "What separates cells: a character, tab or space.")
    private @Nullable String separator;

    @Option(names = "--decimal", paramLabel = "MARK", order = LAST, description = "The decimal mark: point or comma.")
    private @Nullable String decimal;

    @Option(names = "--header-line", paramLabel = "N", order = LAST, description = "The line that names the columns.")
    private @Nullable Integer headerLine;

    @Option(names = "--no-header", order = LAST, description = "No line names the columns; they are 1, 2, ...")
    private boolean noHeader;

    @Option(names = "--data-line", paramLabel = "N", order = LAST, description = "The line on which the data starts.")
    private @Nullable Integer dataLine;

    @Option(names = "--footer", paramLabel = "N", order = LAST, description = "How many rows at the end are no data.")
    private @Nullable Integer footer;

    @Option(names = "--comment", paramLabel = "TEXT", order = LAST, description = "What starts a comment line (#).")
    private String comment = "#";

    @Option(names = "--date-order", paramLabel = "ORDER", order = LAST, description = "dmy, mdy or ymd.")
    private @Nullable DateOrder dateOrder;

    @Option(
            names = "--time-format",
            paramLabel = "PATTERN",
            order = LAST,
            description = "An unusual spelling of times, such as dd.MM.uuuu-HHmm.")
    private @Nullable String timeFormat;

    @Option(names = "--sheet", paramLabel = "NAME", order = LAST, description = "A workbook's sheet, or its number.")
    private @Nullable String sheet;

    /** The options, to which a command adds what it knows: the columns it expects, and whether dates matter. */
    public ReadOptions.Builder reading() {
        if (noHeader && headerLine != null) {
            throw new UsageException("Give --no-header or --header-line, not both.");
        }
        return ReadOptions.builder()
                .missing(missing)
                .keepCodes(keepCodes)
                .numeric(numeric)
                .categorical(categorical)
                .encoding(charset())
                .separator(symbol("--separator", separator))
                .decimal(symbol("--decimal", decimal))
                .headerLine(noHeader ? Integer.valueOf(0) : headerLine)
                .dataLine(dataLine)
                .footerRows(footer)
                .comment(comment)
                .dateOrder(dateOrder)
                .timeFormat(timeFormat)
                .sheet(sheet);
    }

    /** The numbers among the --missing values, for a model to keep. */
    public List<Double> missingCodes() {
        return reading().build().missingCodes();
    }

    /** Reads a command's main DATA whole, checks these options against it, and says what the reader guessed. */
    public Table table(Session session, String data, ReadOptions how) {
        Table table = session.table(data, how);
        requireNamedIn(table.names(), table.source());
        session.messages().sayNew(table.notes());
        return table;
    }

    /** Refuses a column that these options name and the data lacks. */
    public void requireNamedIn(List<String> names, String source) {
        for (String name : Stream.concat(numeric.stream(), categorical.stream()).toList()) {
            if (Names.find(names, name) < 0) {
                throw new UsageException(Names.missing(names, name, source));
            }
        }
    }

    private Charset charset() {
        try {
            return encoding == null ? StandardCharsets.UTF_8 : Charset.forName(encoding);
        } catch (IllegalArgumentException e) {
            throw new UsageException("--encoding " + Names.quote(String.valueOf(encoding))
                    + " is unknown. Usual ones are UTF-8, UTF-16, windows-1252 and ISO-8859-1.");
        }
    }

    private static @Nullable Character symbol(String option, @Nullable String given) {
        if (given == null) {
            return null;
        }
        return switch (given) {
            case "tab", "\\t" -> '\t';
            case "space", "spaces" -> ' ';
            case "comma" -> ',';
            case "semicolon" -> ';';
            case "point", "dot" -> '.';
            default -> {
                if (given.length() != 1) {
                    throw new UsageException(option + " takes one character, not " + Names.quote(given) + ".");
                }
                yield given.charAt(0);
            }
        };
    }
}
