package org.rbfkit.itests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PaperCommandIT {
    @TempDir
    Path folder;

    @Test
    void printsOurFigureBesideThePublishedOneAndSaysWhereTheyDiffer() throws Exception {
        assertThat(Command.in(folder).run("paper", "hermite", "--seeds", 3).ok().out())
                .contains("median of 3 seeds")
                .containsPattern("ran-ekf +units after 80 rows .* 6 +DIFFERS");
    }

    @Test
    void saysThatThe1995FitnessIsTheReportedScore() throws Exception {
        assertThat(Command.in(folder)
                        .run("paper", "sunspots", "--seeds", 1)
                        .ok()
                        .out())
                .contains("the very set that is reported", "lambda=0");
    }
}
