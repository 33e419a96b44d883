package org.rbfkit.api.data;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A table's rows, one at a time. */
final class TableSource implements RowSource {
    private final Table table;
    private int next;

    TableSource(Table table) {
        this.table = table;
    }

    @Override
    public String source() {
        return table.source();
    }

    @Override
    public List<Field> fields() {
        return table.fields();
    }

    @Override
    public @Nullable Row next() {
        return next < table.rows() ? table.row(next++) : null;
    }

    @Override
    public boolean ready() {
        return true;
    }

    @Override
    public List<String> notes() {
        return table.notes();
    }

    @Override
    public void close() {}
}
