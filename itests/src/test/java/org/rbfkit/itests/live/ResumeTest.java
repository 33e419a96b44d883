package org.rbfkit.itests.live;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ForkJoinPool;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.rbfkit.api.LiveCore;
import org.rbfkit.api.LiveModel;
import org.rbfkit.api.LiveOptions;
import org.rbfkit.api.LiveState;
import org.rbfkit.api.Model;
import org.rbfkit.api.Options;
import org.rbfkit.api.Prediction;
import org.rbfkit.api.Rbf;
import org.rbfkit.api.StrategyInfo;

/** Saving, loading and swapping, with every real online strategy. */
class ResumeTest {
    private static final Rbf RBF = Rbf.create();

    @TempDir
    Path folder;

    static List<String> online() {
        return RBF.strategies().stream()
                .filter(StrategyInfo::online)
                .map(StrategyInfo::id)
                .toList();
    }

    @AfterEach
    void closeModels() {
        RBF.liveModels().forEach(LiveModel::close);
    }

    @ParameterizedTest
    @MethodSource("online")
    void savingOnTheWayChangesNoBit(String strategy) throws IOException {
        LiveModel straight = RBF.live("straight", Rows.options(strategy).withStateFile(folder.resolve("straight")));
        List<Prediction> expected = Rows.learn(straight, 0, 700);
        straight.close();

        List<Prediction> answers = new ArrayList<>();
        LiveOptions options =
                Rows.options(strategy).withStateFile(folder.resolve("parts")).withExecutor(ForkJoinPool.commonPool());
        for (int to : new int[] {1, 2, 17, 255, 256, 611, 700}) {
            try (LiveModel part = RBF.live("parts", options)) {
                answers.addAll(Rows.learn(part, answers.size(), to));
            }
        }
        assertThat(answers).isEqualTo(expected);
        assertThat(Files.mismatch(folder.resolve("parts"), folder.resolve("straight")))
                .isEqualTo(-1);
    }

    @ParameterizedTest
    @MethodSource("online")
    void aSwapMovesNoPredictionAndKeepsTheAccuracy(String from) {
        LiveModel teacher = RBF.live("teacher", Rows.options(from));
        Rows.learn(teacher, 0, 400);
        for (String to : online()) {
            requireTakeover(teacher.state(), to);
        }
    }

    @ParameterizedTest
    @MethodSource("online")
    void aFittedModelIsAValidState(String to) {
        Model fitted = RBF.fit(Rows.table(Rows.csv(0, 400)), Options.DEFAULT.withStrategy("rols"))
                .model();
        requireTakeover(LiveState.of(fitted), to);
    }

    private static void requireTakeover(LiveState state, String strategy) {
        try (LiveModel live = RBF.live("heir", LiveOptions.DEFAULT.from(state))) {
            live.use(strategy);
            assertThat(live.predict(Rows.x(400))).isEqualTo(state.model().predict(Rows.x(400)));
            double frozen = 0;
            double learning = 0;
            for (int row = 400; row < 600; row++) {
                frozen += Math.pow(state.model().value(Rows.x(row)) - Rows.y(row), 2);
                learning += Math.pow(live.learn(Rows.x(row), Rows.y(row)).value() - Rows.y(row), 2);
            }
            assertThat(Math.sqrt(learning)).as(strategy).isLessThan(2 * Math.sqrt(frozen));
            assertThat(live.status().rows()).isEqualTo(600);
            assertThat(live.status().strategy()).isEqualTo(strategy);
        }
    }

    @Test
    void aStateKeepsItsStrategyAndSettingsUnlessOthersAreGiven() {
        LiveOptions plain = LiveOptions.DEFAULT.withStateFile(folder.resolve("state"));
        try (LiveModel first = RBF.live(
                "m",
                plain.withColumns(Rows.options("").columns())
                        .withStrategy("ran-lms")
                        .with("max-units", 7)
                        .withSeed(5))) {
            Rows.learn(first, 0, 20);
        }
        try (LiveModel again = RBF.live("m", plain.with("eta", 0.5))) {
            assertThat(again.model().provenance().strategy()).isEqualTo("ran-lms");
            assertThat(again.model().provenance().seed()).isEqualTo(5);
            assertThat(again.model().provenance().settings())
                    .containsEntry("max-units", "7")
                    .containsEntry("eta", "0.5");
        }
        try (LiveModel swapped = RBF.live("m", plain.withStrategy("ran-ekf"))) {
            assertThat(swapped.model().provenance().settings()).containsEntry("max-units", "auto");
        }
        assertThat(RBF.load(folder.resolve("state")).provenance().strategy()).isEqualTo("ran-ekf");
    }

    @Test
    void theBareCoreGivesWhatTheLiveModelDoes() {
        List<Prediction> expected = Rows.learn(RBF.live("m", Rows.options("ran-ekf")), 0, 100);
        LiveCore core = RBF.liveCore(Rows.options("ran-ekf"));
        for (int row = 0; row < 100; row++) {
            assertThat(core.learn(Rows.x(row), new double[] {Rows.y(row)}, 0.9)).containsExactly(expected.get(row));
            core = RBF.liveCore(LiveOptions.DEFAULT.from(core.state()));
        }
    }
}
