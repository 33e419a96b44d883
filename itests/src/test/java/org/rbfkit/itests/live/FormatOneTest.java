package org.rbfkit.itests.live;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.rbfkit.api.LiveModel;
import org.rbfkit.api.LiveOptions;
import org.rbfkit.api.Model;
import org.rbfkit.api.Rbf;
import org.rbfkit.api.Status;
import org.rbfkit.api.data.Table;
import org.rbfkit.itests.Project;

/** Files of format 1, with the answers that they gave when they were saved. Never make them anew. */
class FormatOneTest {
    private static final Path FILES = Project.ROOT.resolve("itests/src/test/resources/format-1");

    private final Rbf rbf = Rbf.create();

    private LiveModel resumed(String name) {
        return rbf.live(name, LiveOptions.DEFAULT.from(rbf.loadState(FILES.resolve(name))));
    }

    @Test
    void aFittedModelPredictsAsItDid() {
        Model model = rbf.load(FILES.resolve("fitted.json"));
        assertThat(model.recipe().featureNames()).containsExactly("x", "pump=left", "pump=right");
        assertThat(model.predict(new double[] {0.55, 0, 1}).value()).isCloseTo(1.8988288124405655, within(1e-12));
    }

    @Test
    void aStateKnowsItsRowsAndLearnsOn() {
        LiveModel model = resumed("state.json");
        assertThat(model.predict(new double[] {0.55}).value()).isCloseTo(3.6257866795567306, within(1e-12));
        Table grown = Table.builder()
                .numbers("x", 0.1, 0.9, 0.5, 0.3, 0.7, 0.2, 0.8, 0.4, 0.6, 0, 0.55)
                .numbers("y", 1, 9, 4, 2, 6, 1.5, 8, 3, 5, 0.5, 4.5)
                .build();
        assertThat(Rows.count(Rows.run(model.feed(grown.asRows())), Status.SEEN))
                .isEqualTo(10);
        assertThat(model.status().rows()).isEqualTo(11);
    }

    @Test
    void aStateWithLagsKeepsItsWindow() {
        LiveModel model = resumed("lagged-state.json");
        assertThat(model.forecast(2).get(1).value()).isCloseTo(0.5716556129994235, within(1e-12));
        assertThat(model.measure(Instant.ofEpochSecond(600), 0.9).hasValue()).isTrue();
        assertThat(model.learn(Instant.ofEpochSecond(720), new double[] {0.4}, 0.7)
                        .hasValue())
                .isTrue();
        assertThat(model.status().rows()).isEqualTo(11);
    }
}
