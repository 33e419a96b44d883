package org.rbfkit.export;

import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.rbfkit.api.Model;
import org.rbfkit.api.Provenance;
import org.rbfkit.api.experience.Experience;
import org.rbfkit.api.recipe.Recipe;
import org.rbfkit.model.NetworkDraft;
import org.rbfkit.model.Samples;
import org.rbfkit.model.kernels.Kernels;

/** Random models, whose features and targets lie between 0 and 1. */
final class Models {
    private static final int ROWS = 50;

    private Models() {}

    static Model random(Recipe recipe, int units) {
        SplittableRandom random = new SplittableRandom(units);
        int features = recipe.features();
        int outputs = recipe.outputs()
                * (recipe.series() == null ? 1 : recipe.series().leads());
        NetworkDraft draft = new NetworkDraft(features, outputs);
        for (int output = 0; output < outputs; output++) {
            draft.setBias(output, random.nextDouble(-0.2, 0.2));
            for (int j = 0; j < features; j++) {
                draft.setOrigin(j, random.nextDouble());
                draft.setSlope(output, j, random.nextDouble(-1, 1) / features);
            }
        }
        for (int unit = 0; unit < units; unit++) {
            draft.addUnit(
                    random.doubles(features).toArray(),
                    random.doubles(features, 0.3, 3).toArray(),
                    random.doubles(outputs, -1, 1).toArray());
        }
        double[][] x = rows(random, ROWS, features);
        x[0] = new double[features];
        x[1] = IntStream.range(0, features).mapToDouble(j -> 1).toArray();
        Kernels kernels = Kernels.portable();
        Experience experience = Experience.of(Samples.of(x, rows(random, recipe.outputs(), ROWS)), kernels);
        return new Model(recipe, draft.toNetwork(), experience, new Provenance("*/ test", false, Map.of(), 1), kernels);
    }

    private static double[][] rows(SplittableRandom random, int count, int width) {
        return IntStream.range(0, count)
                .mapToObj(row -> random.doubles(width).toArray())
                .toArray(double[][]::new);
    }
}
