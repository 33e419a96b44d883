package org.rbfkit.xlsx;

import java.math.BigDecimal;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.dhatim.fastexcel.reader.Cell;
import org.jspecify.annotations.Nullable;

/** Spells cells as a CSV file would. A workbook stores a time as a number, and only its format tells. */
final class CellTexts {
    /** The day after 31 December 9999. */
    private static final double END_OF_TIME = 2_958_466;

    private enum Shown {
        NUMBER,
        MONTH,
        DATE,
        CLOCK,
        DATE_AND_CLOCK
    }

    private final Map<String, Shown> formats = new HashMap<>();

    /** A formula gives its stored result, and an error its name, such as #N/A. */
    String of(@Nullable Cell cell) {
        if (cell == null) {
            return "";
        }
        if (cell.getValue() instanceof Boolean truth) {
            return truth ? "TRUE" : "FALSE";
        }
        if (!(cell.getValue() instanceof BigDecimal number)) {
            return cell.getText();
        }
        String format = cell.getDataFormatString();
        Shown shown = format == null ? Shown.NUMBER : formats.computeIfAbsent(format, CellTexts::shown);
        double days = number.doubleValue();
        return shown == Shown.NUMBER || days < 0 || days >= END_OF_TIME ? cell.getRawValue() : time(cell, shown, days);
    }

    /** A format may hide a part of the value, which is kept all the same. */
    private static String time(Cell cell, Shown shown, double days) {
        LocalDateTime time = cell.asDate();
        String clock = DateTimeFormatter.ISO_LOCAL_TIME.format(time);
        if (shown == Shown.CLOCK && days < 1) {
            return clock;
        }
        String date = time.toLocalDate().toString();
        if (shown == Shown.CLOCK || shown == Shown.DATE_AND_CLOCK || days != Math.rint(days)) {
            return date + " " + clock;
        }
        return shown == Shown.MONTH && time.getDayOfMonth() == 1 ? date.substring(0, 7) : date;
    }

    private static Shown shown(String format) {
        String lower = format.toLowerCase(Locale.ROOT);
        // Quoted text, escapes, padding and [colours] hold letters that mean nothing. [h] is a duration.
        String codes = lower.replaceAll("\"[^\"]*\"|[\\\\_*].|\\[[^\\]]*]|general", "");
        boolean clock = (codes.contains("h") || codes.contains("s")) && !lower.matches(".*\\[(h+|m+|s+)].*");
        if (codes.contains("d") || codes.contains("y")) {
            return clock ? Shown.DATE_AND_CLOCK : codes.contains("d") ? Shown.DATE : Shown.MONTH;
        }
        return clock ? Shown.CLOCK : Shown.NUMBER;
    }
}
