package org.rbfkit.rols;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.rbfkit.rols.Rows.CONTEXT;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.rbfkit.model.Network;
import org.rbfkit.model.NetworkDraft;
import org.rbfkit.model.Samples;
import org.rbfkit.model.role.SelectionRule;
import org.rbfkit.model.role.SubsetSelector;
import org.rbfkit.model.role.SubsetSelector.Selection;
import org.rbfkit.model.strategy.BatchStrategy;
import org.rbfkit.model.strategy.Settings;

class SelectionTest {
    private final SubsetSelector selector = new OrthogonalSelector();

    @Property(tries = 40, seed = "1")
    void agreesWithGramSchmidt(
            @ForAll @IntRange(min = 12, max = 70) int count,
            @ForAll @IntRange(min = 1, max = 3) int outputs,
            @ForAll boolean bias,
            @ForAll boolean regularised) {
        Samples rows = Rows.of(count, 2, outputs, 0.1, count);
        double lambda = regularised ? 0.05 : 0;
        Selection selection = select(rows, 0.2, rule(lambda, 8, bias));
        GramSchmidt plain = new GramSchmidt(rows, 0.2, lambda, 8, bias);

        assertThat(selection.chosen()).isEqualTo(plain.chosen);
        assertErrors(selection.network(), rows, plain.errors, 1e-9);
    }

    @Test
    void staysAccurateWhenTheKernelMatrixIsNearlySingular() {
        Samples rows = Rows.of(150, 2, 1, 0, 3);
        Selection selection = select(rows, 6, rule(0, 15, false));
        GramSchmidt plain = new GramSchmidt(rows, 6, 0, 15, false);

        // The squared norms start above 100, so subtracting from them alone would leave no digit.
        assertThat(plain.leastNorm).isLessThan(1e-13);
        assertThat(selection.chosen()).isEqualTo(plain.chosen);
        assertErrors(selection.network(), rows, plain.errors, 1e-5);
    }

    @Test
    void earlierSelectionsFromTheSameCandidatesChangeNoBit() {
        Samples rows = Rows.of(90, 2, 2, 0.1, 7);
        SubsetSelector.Candidates shared = selector.pool(rows, CONTEXT).withRho(0.5);
        for (boolean bias : new boolean[] {true, false, true}) {
            for (double lambda : new double[] {0, 1e-9, 1e-4, 1e-2, 1, 1e-2}) {
                SelectionRule rule = rule(lambda, lambda == 0 ? 10 : 20, bias);
                assertThat(shared.select(rule)).isEqualTo(select(rows, 0.5, rule));
            }
        }
    }

    @Test
    void stopsWhenNoCandidateIsIndependent() {
        Samples rows = Rows.of(200, 1, 1, 0, 3);
        Network network = select(rows, 1, rule(0, 100, true)).network();

        assertThat(network.units()).isLessThan(20);
        assertThat(Rows.of(200, 1, 1, 0, 4).errors(network, CONTEXT.kernels()).get(0))
                .isLessThan(1e-4);
    }

    @Property(tries = 150, seed = "1")
    void doesNotStopWhileAnIndependentCandidateWouldHelp(
            @ForAll @IntRange(min = 20, max = 90) int count,
            @ForAll @IntRange(min = 1, max = 2) int inputs,
            @ForAll @IntRange(min = -2, max = 8) int widthPower) {
        Samples rows = Rows.of(count, inputs, 1, 0.1, count);
        double rho = Math.pow(2, widthPower);
        List<Integer> chosen = select(rows, rho, rule(0, count, false)).chosen();

        assertThat(GramSchmidt.largestShareLeft(rows, rho, chosen)).isLessThan(2e-20);
    }

    @Test
    void theEvidenceIterationEndsAtItsFixedPoint() {
        Samples rows = Rows.of(120, 2, 1, 0.3, 5);
        Selection selection = select(rows, 0.2, new SelectionRule(OptionalDouble.empty(), 10, 0, false));
        GramSchmidt plain = new GramSchmidt(rows, 0.2, selection.lambda(), 10, false);

        double next = plain.gamma / (rows.rows() - plain.gamma) * plain.squaredError() / plain.squaredWeights;
        assertThat(selection.lambda()).isCloseTo(next, withinPercentage(1));
    }

    @Test
    void onePassGivesTheWeightsOfSelection() {
        Samples rows = Rows.of(601, 2, 2, 0.1, 7);
        SelectionRule rule = rule(0.05, 12, true);
        Network solved = selector.solve(select(rows, 0.2, rule).network(), rows, rule, CONTEXT);

        assertErrors(solved, rows, new GramSchmidt(rows, 0.2, 0.05, 12, true).errors, 1e-9);
    }

    @Test
    void repeatedUnitsAreNeitherChosenNorWeighted() {
        Samples rows = Rows.of(300, 2, 1, 0.1, 7);
        SelectionRule rule = rule(0, 6, true);
        Network network = select(rows, 0.2, rule).network();
        NetworkDraft twice = network.toDraft();
        twice.add(1, network);
        double[][] errors = new GramSchmidt(rows, 0.2, 0, 6, true).errors;
        Network chosen = selector.candidates(twice.toNetwork(), rows, CONTEXT)
                .select(rule(0, 12, true))
                .network();

        assertThat(chosen.units()).isEqualTo(6);
        assertErrors(chosen, rows, errors, 1e-9);
        assertErrors(selector.solve(twice.toNetwork(), rows, rule, CONTEXT), rows, errors, 1e-9);
    }

    @Test
    void theWeightsUseAllRowsWhenSelectionUsesASample() {
        Network network = fit(new Rols(), Rows.of(50_000, 1, 1, 1, 8), Map.of("sample", "100", "rho", "2"));

        // A hundred rows with this noise would leave an error of about 0.2.
        assertThat(Rows.of(500, 1, 1, 0, 9).errors(network, CONTEXT.kernels()).get(0))
                .isLessThan(0.03);
    }

    @Test
    void matchesTheReferenceTraces() throws IOException {
        double[][] train = Arrays.copyOf(reference("mackey-glass-train.csv"), 500);
        Samples rows = Samples.of(
                Arrays.stream(train).map(row -> Arrays.copyOf(row, 4)).toArray(double[][]::new),
                Arrays.stream(train).mapToDouble(row -> row[4]).toArray());
        Map<String, String> settings = new HashMap<>(
                Map.of("rho", "0.1", "max-units", "25", "tolerance", "0", "scaling", "none", "bias", "false"));
        Network ols = fit(new Ols(), rows, settings);
        settings.put("lambda", "0.01");
        Network rols = fit(new Rols(), rows, settings);

        double[][] test = reference("mackey-glass-test.csv");
        double[][] expected = reference("rols-predictions.csv");
        for (int row = 0; row < test.length; row++) {
            double[] x = Arrays.copyOf(test[row], 4);
            assertThat(new double[] {ols.value(x, CONTEXT.kernels()), rols.value(x, CONTEXT.kernels())})
                    .containsExactly(expected[row], within(1e-7));
        }
    }

    private static double[][] reference(String name) throws IOException {
        return Files.readAllLines(Path.of(System.getProperty("rbfkit.root"), "testdata", "reference", name)).stream()
                .skip(1)
                .map(line -> Arrays.stream(line.split(",", -1))
                        .mapToDouble(Double::parseDouble)
                        .toArray())
                .toArray(double[][]::new);
    }

    private static Network fit(BatchStrategy strategy, Samples rows, Map<String, String> settings) {
        return strategy.fit(rows, Settings.of(strategy, settings), CONTEXT);
    }

    private Selection select(Samples rows, double rho, SelectionRule rule) {
        return selector.pool(rows, CONTEXT).withRho(rho).select(rule);
    }

    private static SelectionRule rule(double lambda, int units, boolean bias) {
        return new SelectionRule(OptionalDouble.of(lambda), units, 0, bias);
    }

    private static void assertErrors(Network network, Samples rows, double[][] errors, double tolerance) {
        for (int row = 0; row < rows.rows(); row++) {
            double[] values = network.values(rows.input(row), CONTEXT.kernels());
            for (int output = 0; output < values.length; output++) {
                assertThat(rows.target(output)[row] - values[output]).isCloseTo(errors[output][row], within(tolerance));
            }
        }
    }
}
