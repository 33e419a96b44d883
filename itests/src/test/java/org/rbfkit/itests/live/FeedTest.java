package org.rbfkit.itests.live;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.rbfkit.api.LiveFeed;
import org.rbfkit.api.LiveModel;
import org.rbfkit.api.LiveOptions;
import org.rbfkit.api.LiveState;
import org.rbfkit.api.Prediction;
import org.rbfkit.api.Rbf;
import org.rbfkit.api.Status;
import org.rbfkit.api.data.Field;
import org.rbfkit.api.data.Row;
import org.rbfkit.api.data.RowSource;
import org.rbfkit.model.Network;

class FeedTest {
    private final Rbf rbf = Rbf.create();
    private LiveOptions options = LiveOptions.DEFAULT.withStrategy("ran-no").with("max-units", 3);
    private LiveState state;

    /** Feeds a source to the model of the feeds before it. */
    private List<Prediction> feed(RowSource rows) {
        LiveFeed feed = rbf.feed("m", state == null ? options : options.from(state), rows);
        try (LiveModel model = feed.model()) {
            List<Prediction> answers = Rows.run(feed);
            state = model.state();
            return answers;
        }
    }

    private long seenIn(String csv) {
        return Rows.count(feed(Rows.source(csv)), Status.SEEN);
    }

    private long learned() {
        return state.model().experience().rows();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 31, 32, 33, 1057, 2222})
    void theSameFileGrownIsLearnedOnce(int rows) {
        options = options.withColumns(Rows.options("").columns());
        List<Prediction> straight = feed(Rows.source(Rows.csv(0, rows + 40)));
        state = null;
        assertThat(seenIn(Rows.csv(0, rows))).isZero();
        assertThat(seenIn(Rows.csv(0, rows))).isEqualTo(rows);
        List<Prediction> grown = feed(Rows.source(Rows.csv(0, rows + 40)));
        assertThat(Rows.count(grown, Status.SEEN)).isEqualTo(rows);
        assertThat(grown.subList(rows, rows + 40)).isEqualTo(straight.subList(rows, rows + 40));
        assertThat(seenIn(Rows.csv(0, rows + 39))).isEqualTo(rows + 39);
        assertThat(learned()).isEqualTo(rows + 40);
    }

    @Test
    void earlierFilesAreKnownAloneAndJoined() {
        for (int day = 0; day < 8; day++) {
            assertThat(seenIn(Rows.csv(100 * day, 100 * day + 100))).isZero();
        }
        assertThat(seenIn(Rows.csv(0, 100))).isEqualTo(100);
        assertThat(seenIn(Rows.csv(0, 850))).isEqualTo(800);
        assertThat(seenIn(Rows.csv(0, 850))).isEqualTo(850);
        assertThat(learned()).isEqualTo(850);
    }

    @Test
    void anotherFileThatBeginsAlikeLosesNoRow() {
        seenIn(Rows.csv(0, 3000));
        assertThat(seenIn(Rows.csv(0, 5) + Rows.lines(5000, 5100))).isZero();
        String forked = Rows.csv(0, 100) + Rows.lines(6000, 6500);
        assertThat(seenIn(forked)).isEqualTo(100);
        assertThat(seenIn(forked)).isEqualTo(600);
        assertThat(learned()).isEqualTo(3000 + 105 + 500);
    }

    @Test
    void aCorrectedRowOrAHalfWrittenLastOneIsLearnedAlone() {
        String half = Rows.line(499).substring(0, Rows.line(499).length() - 9);
        seenIn(Rows.csv(0, 200) + "1,oops,3\n" + Rows.lines(201, 499) + half);
        assertThat(seenIn(Rows.csv(0, 500))).isEqualTo(498);
        assertThat(seenIn(Rows.csv(0, 500))).isEqualTo(500);
    }

    @Test
    void aSlowSourceIsAnsweredAtOnceAndLearnedAlike() {
        seenIn(Rows.csv(0, 3000));
        LiveState before = state;
        String alike = Rows.csv(0, 5) + Rows.lines(5000, 5100);
        seenIn(alike);
        Network expected = state.model().network();

        List<Row> answered = new ArrayList<>();
        LiveFeed feed = rbf.feed("slow", options.from(before), new Slow(Rows.source(alike), answered));
        feed.run(0.9, (row, predictions) -> answered.add(row));
        assertThat(answered).hasSize(105);
        assertThat(feed.model().model().network()).isEqualTo(expected);
    }

    @Test
    void aBadRowKeepsItsPlaceAndChangesNothing() {
        List<Prediction> clean = feed(Rows.source(Rows.csv(0, 60)));
        state = null;
        List<Prediction> dirty = feed(Rows.source(Rows.csv(0, 40) + "1,oops,3\n1,2\n" + Rows.lines(40, 60)));
        assertThat(dirty.remove(40).reason()).contains("line 42", "'oops'");
        assertThat(dirty.remove(40).reason()).contains("line 43");
        assertThat(dirty).isEqualTo(clean);
    }

    @Test
    void categoriesAndClassesAreLearnedAsTheyCome() {
        options = LiveOptions.DEFAULT;
        String csv = IntStream.range(0, 600)
                .mapToObj(row -> {
                    String pump = row > 300 && row % 3 == 0 ? "spare" : row % 2 == 0 ? "left" : "right";
                    double a = Rows.x(row)[0];
                    return a + "," + pump + "," + (pump.equals("spare") ? "odd" : a > 0 ? "high" : "low") + "\n";
                })
                .collect(Collectors.joining("", "a,pump,class\n", ""));
        List<Prediction> answers = feed(Rows.source(csv));
        List<String> truth =
                csv.lines().skip(1).map(line -> line.split(",", -1)[2]).toList();
        assertThat(answers.get(303).status()).isEqualTo(Status.IMPUTED);
        assertThat(IntStream.range(500, 600)
                        .filter(row -> truth.get(row).equals(answers.get(row).label()))
                        .count())
                .isGreaterThan(90);
        assertThat(state.model().recipe().inputs().get(1).levels()).containsExactly("left", "right", "spare");
    }

    /** A source that is never ready, and requires each row to be answered before it gives the next. */
    private static final class Slow implements RowSource {
        private final RowSource rows;
        private final List<Row> answered;
        private int given;

        Slow(RowSource rows, List<Row> answered) {
            this.rows = rows;
            this.answered = answered;
        }

        @Override
        public Row next() {
            assertThat(answered).hasSize(given++);
            return rows.next();
        }

        @Override
        public boolean ready() {
            return false;
        }

        @Override
        public String source() {
            return rows.source();
        }

        @Override
        public List<Field> fields() {
            return rows.fields();
        }

        @Override
        public List<String> notes() {
            return rows.notes();
        }

        @Override
        public void close() {}
    }
}
