package org.rbfkit.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.rbfkit.api.recipe.Recipe;
import org.rbfkit.report.page.Tone;
import org.rbfkit.report.page.Verdict;

class ComparisonTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1        | 4        | 8 | GOOD    | Beats every baseline, with 75% less error
            0.001    | 4        | 8 | GOOD    | Beats every baseline, with over 99% less error
            0        | 4        | 8 | GOOD    | Beats every baseline
            4.1      | 4        | 8 | NEUTRAL | Level with the linear model
            3e-15    | 1e-15    | 8 | NEUTRAL | Level with the linear model
            0        | 0        | 0 | NEUTRAL | Level with the linear model
            5        | 4        | 8 | BAD     | Loses to the linear model, with 25% more error
            5        | NaN      | 2 | BAD     | Loses to the mean, with 2.5 times its error
            5        | 0        | 2 | BAD     | Loses to the linear model
            1        | Infinity | 2 | GOOD    | Beats every baseline, with 50% less error
            Infinity | 4        | 8 | BAD     | The model diverged
            NaN      | 4        | 8 | NEUTRAL | Not scored
            """)
    void theVerdictIsAgainstTheBestBaseline(double model, double linear, double mean, Tone tone, String headline) {
        Verdict verdict = new Comparison(Recipe.of(List.of("x"), List.of("y")), "on some rows", model)
                .beside(Comparison.LINEAR, linear)
                .beside("mean", mean)
                .verdict(0, List.of());
        assertThat(verdict.tone()).isEqualTo(tone);
        assertThat(verdict.headline()).isEqualTo(headline);
    }
}
