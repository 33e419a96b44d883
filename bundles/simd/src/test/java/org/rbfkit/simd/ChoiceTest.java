package org.rbfkit.simd;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.rbfkit.model.kernels.KernelsProvider;

class ChoiceTest {
    @ParameterizedTest
    @ValueSource(strings = {"-Xint", "-XX:TieredStopAtLevel=1", "-XX:-UseFMA", "-XX:MaxVectorSize=8"})
    void whereTheVectorApiIsSlowThePortableKernelsAreChosen(String option) throws Exception {
        assertThat(Jvm.output(Chooser.class, option)).contains("chosen: portable");
    }

    static final class Chooser {
        private Chooser() {}

        public static void main(String[] arguments) {
            System.out.println("chosen: "
                    + KernelsProvider.choose(List.of(new VectorKernelsProvider()))
                            .name());
        }
    }
}
