package org.rbfkit.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.rbfkit.api.LiveState;
import org.rbfkit.api.Model;
import org.rbfkit.api.ModelStore.Fault;
import org.rbfkit.api.ModelStore.FormatException;
import org.rbfkit.api.Provenance;
import org.rbfkit.api.experience.Experience;
import org.rbfkit.api.recipe.Bounds;
import org.rbfkit.api.recipe.Recipe;
import org.rbfkit.api.recipe.Variable;
import org.rbfkit.api.series.Lags;
import org.rbfkit.api.series.SeriesRecipe;
import org.rbfkit.api.series.TimeStep;
import org.rbfkit.api.series.Transform;
import org.rbfkit.model.Network;
import org.rbfkit.model.NetworkDraft;
import org.rbfkit.model.kernels.Kernels;
import org.rbfkit.model.strategy.LearnerState;

class JsonStoreTest {
    private static final Kernels KERNELS = Kernels.portable();
    private static final double[] AWKWARD = {-0.0, Double.MIN_VALUE, Double.NaN, Double.NEGATIVE_INFINITY, 0.1, 1e22};

    private final JsonStore store = new JsonStore();

    /** A state with every kind of member, and numbers of every magnitude. */
    private static LiveState state(long seed, int covariance) {
        Random random = new Random(seed);
        SeriesRecipe series = new SeriesRecipe(
                List.of(new Lags("y", List.of(1, 24)), new Lags("pump \"ü\"\n", List.of(0))),
                List.of(),
                Transform.LOG,
                List.of(1),
                24,
                TimeStep.of(Duration.ofHours(1)),
                List.of("pump \"ü\"\n"),
                2,
                true,
                List.of(List.of(1.0, 1.5)));
        Recipe recipe = new Recipe(
                List.of(Variable.category("pump \"ü\"\n", List.of("=1+1", "\ud83d\ude00"), 3)),
                List.of(Variable.number("y").withMissingCodes(List.of(-999.0)).withBounds(Bounds.parse("0:"))),
                "when",
                series);
        Model model = new Model(
                recipe,
                network(random),
                Experience.none(5, 1).plusRow(new double[5], new double[] {1}, KERNELS),
                new Provenance("some", true, Map.of("eta", "0.1"), Long.MIN_VALUE),
                KERNELS);
        LearnerState learner = new LearnerState(
                "some",
                3,
                network(random),
                Map.of("p", random.doubles(covariance).toArray(), "none", new double[0]));
        return new LiveState(model, learner, Map.of("odd", AWKWARD));
    }

    private static Network network(Random random) {
        NetworkDraft draft = new NetworkDraft(5, 2);
        draft.setBias(0, -0.0);
        draft.setOrigin(1, Double.MAX_VALUE);
        draft.setSlope(1, 3, Double.MIN_VALUE);
        draft.addUnit(
                numbers(random, 5),
                Arrays.stream(numbers(random, 5)).map(Math::abs).toArray(),
                numbers(random, 2));
        return draft.toNetwork();
    }

    private static double[] numbers(Random random, int count) {
        return random.doubles(count)
                .map(x -> Math.scalb(x - 0.5, random.nextInt(1800) - 900))
                .toArray();
    }

    private byte[] bytes(LiveState state) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        store.write(state, out);
        return out.toByteArray();
    }

    private String text() throws IOException {
        return new String(bytes(state(1, 3)), StandardCharsets.UTF_8);
    }

    private LiveState read(byte[] bytes) throws IOException {
        return store.read(new ByteArrayInputStream(bytes), "file", KERNELS);
    }

    private Fault fault(byte[] bytes) {
        FormatException refusal = catchThrowableOfType(FormatException.class, () -> read(bytes));
        assertThat(refusal).hasMessageStartingWith("file ");
        return refusal.fault();
    }

    private Fault fault(String text) {
        return fault(text.getBytes(StandardCharsets.UTF_8));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3, 1023, 1024, 1025, 8192, 70_001})
    void everyBitComesBack(int length) throws IOException {
        LiveState state = state(length, length);
        LiveState back = read(bytes(state));
        assertThat(back.model().network()).isEqualTo(state.model().network());
        assertThat(back.model().recipe()).isEqualTo(state.model().recipe());
        assertThat(back.model().provenance()).isEqualTo(state.model().provenance());
        assertThat(back.learner().network()).isEqualTo(state.learner().network());
        assertThat(Arrays.equals(back.learner().array("p"), state.learner().array("p")))
                .isTrue();
        assertThat(Arrays.equals(back.arrays().get("odd"), AWKWARD)).isTrue();
        assertThat(Arrays.equals(bytes(back), bytes(state))).isTrue();
    }

    @Test
    void arraysAreTheBase64OfLittleEndianDoubles() throws IOException {
        ByteBuffer expected = ByteBuffer.allocate(8 * AWKWARD.length).order(ByteOrder.LITTLE_ENDIAN);
        expected.asDoubleBuffer().put(AWKWARD);
        assertThat(text()).contains('"' + Base64.getEncoder().encodeToString(expected.array()) + '"');
    }

    @Test
    void otherLineEndsAndAByteOrderMarkDoNoHarm() throws IOException {
        byte[] resaved = ("\ufeff" + text().replace("\n", "\r\n")).getBytes(StandardCharsets.UTF_8);
        assertThat(read(resaved).model().network())
                .isEqualTo(state(1, 3).model().network());
    }

    @Test
    void eachFaultHasItsName() throws IOException {
        assertThat(fault(text().replace("\"version\": 1", "\"version\": 2"))).isEqualTo(Fault.TOO_NEW);
        assertThat(fault(text().replace("\"version\": 1", "\"version\": 0"))).isEqualTo(Fault.TOO_OLD);
        assertThat(fault(text().replace("eta", "eat"))).isEqualTo(Fault.DAMAGED);
        assertThat(fault(text() + text())).isEqualTo(Fault.DAMAGED);
        assertThat(fault(text().replace("\"length\": 3", "\"length\": 115000000")))
                .isEqualTo(Fault.DAMAGED);
        for (String other : List.of("x,y\n1,2\n", "[1]", "{}", "{\"format\": 3}", "12", "\0\0\0\1")) {
            assertThat(fault(other)).as(other).isEqualTo(Fault.NOT_A_MODEL);
        }
    }

    @Test
    void damagedTextCannotBreakTheMessage() throws IOException {
        byte[] altered = text().replace("ISO@Z", "IS\\n").getBytes(StandardCharsets.UTF_8);
        assertThatThrownBy(() -> read(altered)).hasMessage("file is damaged: 'IS ' is not a time format.");
    }

    @Test
    void everyTruncationIsNamed() throws IOException {
        byte[] whole = bytes(state(1, 3));
        for (int length = 0; length < whole.length - 1; length++) {
            assertThat(fault(Arrays.copyOf(whole, length)))
                    .as("%d bytes", length)
                    .isEqualTo(Fault.TRUNCATED);
        }
    }

    @Test
    void noAlterationGivesAnotherModelOrAnUnnamedError() throws IOException {
        byte[] whole = bytes(state(1, 3));
        Random random = new Random(7);
        for (int trial = 0; trial < Integer.getInteger("rbfkit.fuzz", 3000); trial++) {
            byte[] altered = altered(whole, random);
            try {
                assertThat(bytes(read(altered))).isEqualTo(whole);
            } catch (FormatException named) {
                assertThat(named.getMessage()).startsWith("file ").doesNotContain("Exception", "\n");
            }
        }
    }

    private static byte[] altered(byte[] whole, Random random) {
        int at = random.nextInt(whole.length);
        int from = random.nextInt(whole.length);
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        out.write(whole, 0, at);
        switch (random.nextInt(5)) {
            case 0 -> out.write(whole[at++] ^ (1 << random.nextInt(8)));
            case 1 -> out.write("0123456789-e.\"{}[],:\\=".charAt(random.nextInt(22)));
            case 2 -> out.write(whole, from, Math.min(random.nextInt(60), whole.length - from));
            case 3 -> out.writeBytes("99999999".getBytes(StandardCharsets.UTF_8));
            default -> at = Math.min(whole.length, at + 1 + random.nextInt(40));
        }
        out.write(whole, at, whole.length - at);
        return out.toByteArray();
    }

    @Test
    void aStateIsToldFromAModelByItsFirstBytes() throws IOException {
        assertThat(store.mayBeState(new ByteArrayInputStream(bytes(state(1, 3)), 0, 100)))
                .isTrue();
        assertThat(store.mayBeState(
                        new ByteArrayInputStream(bytes(LiveState.of(state(1, 3).model())))))
                .isFalse();
        assertThat(store.mayBeState(new ByteArrayInputStream(new byte[0]))).isFalse();
    }
}
