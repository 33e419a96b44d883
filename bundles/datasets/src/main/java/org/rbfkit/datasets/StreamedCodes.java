package org.rbfkit.datasets;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.rbfkit.api.data.Kind;

/**
 * Takes no-data codes out of a stream. The sample is judged like a table. After it a stream cannot wait for a code to
 * recur, so a negative one far outside the values so far is missing at first sight.
 */
final class StreamedCodes {
    private final Schema schema;
    private final Notes notes;
    private final boolean keep;
    private final NoDataCodes[] columns;
    private final List<Set<Double>> taken = new ArrayList<>();

    StreamedCodes(Schema schema, List<Cells> sample, Notes notes) {
        this.schema = schema;
        this.notes = notes;
        keep = schema.options.keepCodes();
        columns = new NoDataCodes[schema.slots.size()];
        Set<Double> anywhere = new HashSet<>();
        for (int column = 0; column < columns.length; column++) {
            Schema.Slot slot = schema.slots.get(column);
            columns[column] = judge(slot, keep || slot.kind() != Kind.NUMBER ? List.of() : sample);
            taken.add(new HashSet<>(columns[column].recurring()));
            anywhere.addAll(taken.get(column));
        }
        Findings findings = new Findings(notes);
        for (int column = 0; column < columns.length; column++) {
            anywhere.stream().filter(columns[column]::holdsOnly).forEach(taken.get(column)::add);
            for (double code : taken.get(column)) {
                findings.code(code, schema.slots.get(column).name());
            }
        }
        findings.noteCodes();
    }

    private NoDataCodes judge(Schema.Slot slot, List<Cells> sample) {
        NoDataCodes codes = new NoDataCodes(schema.options, slot.name());
        for (Cells row : sample) {
            if (row.problem == null) {
                codes.add(schema.number(row, slot.cell()));
            }
        }
        return codes;
    }

    /** The value, or NaN if it is a code. */
    double screen(int column, double value, boolean sampled) {
        if (keep) {
            return value;
        }
        NoDataCodes codes = columns[column];
        if (!sampled) {
            codes.add(value);
        }
        if (!NoDataCodes.isConventional(value)) {
            return value;
        }
        boolean atFirstSight = value < 0 && codes.knowsRange();
        boolean shown = !sampled
                && (atFirstSight ? codes.isFarOutside(value) : codes.recurring().contains(value));
        if (shown && taken.get(column).add(value)) {
            notes.add(NoDataCodes.note(value, List.of(schema.slots.get(column).name())));
        }
        return taken.get(column).contains(value) ? Double.NaN : value;
    }
}
