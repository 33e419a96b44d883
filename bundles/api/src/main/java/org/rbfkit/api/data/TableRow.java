package org.rbfkit.api.data;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** A view of one row of a table. */
record TableRow(Table table, int row) implements Row {
    @Override
    public long line() {
        return table.line(row);
    }

    @Override
    public double number(int index) {
        Column column = table.column(index);
        if (column instanceof NumberColumn numbers && Double.isFinite(numbers.get(row))) {
            return numbers.get(row);
        }
        if (column instanceof TimeColumn times) {
            return times.isMissing(row) ? Double.NaN : (double) times.get(row);
        }
        String text = column.text(row);
        if (text == null) {
            return Double.NaN;
        }
        double value = column instanceof LabelColumn ? parse(text) : Double.NaN;
        if (!Double.isFinite(value)) {
            throw BadRowException.cell(table.source(), line(), column.name(), text, "a number");
        }
        return value;
    }

    private static double parse(String label) {
        try {
            return new BigDecimal(label).doubleValue();
        } catch (NumberFormatException e) {
            return Double.NaN;
        }
    }

    @Override
    public @Nullable String text(int index) {
        return table.column(index).text(row);
    }

    @Override
    public long time(int index) {
        Column column = table.column(index);
        if (column instanceof TimeColumn times) {
            return times.get(row);
        }
        String text = column.text(row);
        if (text == null) {
            return TimeColumn.MISSING;
        }
        throw BadRowException.cell(table.source(), line(), column.name(), text, "a time");
    }
}
