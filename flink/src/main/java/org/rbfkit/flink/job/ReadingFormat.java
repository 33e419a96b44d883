package org.rbfkit.flink.job;

import java.util.List;
import java.util.function.Function;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.connector.file.src.reader.SimpleStreamFormat;
import org.apache.flink.core.fs.FSDataInputStream;
import org.jspecify.annotations.Nullable;
import org.rbfkit.api.data.Row;
import org.rbfkit.api.data.RowSource;
import org.rbfkit.flink.FleetPlan;
import org.rbfkit.flink.Reading;

/** Reads a file from its first row to its last, with the command line's reader. After a restore it skips rows. */
final class ReadingFormat extends SimpleStreamFormat<Reading> {
    private static final long serialVersionUID = 1;

    private final List<String> args;
    private final FleetPlan plan;
    private final String key;

    ReadingFormat(List<String> args, FleetPlan plan, String key) {
        this.args = args;
        this.plan = plan;
        this.key = key;
    }

    @Override
    public Reader<Reading> createReader(Configuration configuration, FSDataInputStream bytes) {
        RowSource rows = FleetJob.rows(args, bytes);
        Function<Row, Reading> reader = plan.readerOf(rows.names(), key);
        return new Reader<>() {
            @Override
            public @Nullable Reading read() {
                Row row = rows.next();
                return row == null ? null : reader.apply(row);
            }

            @Override
            public void close() {
                rows.close();
            }
        };
    }

    @Override
    public TypeInformation<Reading> getProducedType() {
        return TypeInformation.of(Reading.class);
    }
}
