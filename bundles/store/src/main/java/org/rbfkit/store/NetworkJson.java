package org.rbfkit.store;

import java.io.IOException;
import org.rbfkit.api.recipe.Recipe;
import org.rbfkit.model.Network;
import org.rbfkit.model.NetworkDraft;
import org.rbfkit.model.RbfException;

/** A network as readable numbers, in the shape that its recipe gives it. */
final class NetworkJson {
    static final int MOST_UNITS = 20_000;

    private NetworkJson() {}

    static void write(JsonOut out, Network network) throws IOException {
        int inputs = network.inputs();
        int outputs = network.outputs();
        requireUnits(network.units());
        out.object("network", () -> {
            out.numbers("bias", outputs, network::bias);
            out.numbers("origin", inputs, network::origin);
            out.numbers("slopes", outputs * inputs, i -> network.slope(i / inputs, i % inputs));
            out.objects("units", network.units(), unit -> {
                out.numbers("centre", inputs, j -> network.centre(unit, j));
                out.numbers("widths", inputs, j -> network.width(unit, j));
                out.numbers("weights", outputs, output -> network.weight(unit, output));
            });
        });
    }

    static Network read(JsonIn in, Recipe recipe) throws IOException {
        int inputs = recipe.features();
        int outputs = recipe.outputs()
                * (recipe.series() == null ? 1 : recipe.series().leads());
        in.spend(3L * Double.BYTES * inputs * outputs);
        NetworkDraft draft = new NetworkDraft(inputs, outputs);
        return in.object("network", () -> {
            double[] bias = in.numbers("bias", outputs);
            double[] origin = in.numbers("origin", inputs);
            double[] slopes = in.numbers("slopes", outputs * inputs);
            for (int i = 0; i < slopes.length; i++) {
                draft.setBias(i / inputs, bias[i / inputs]);
                draft.setOrigin(i % inputs, origin[i % inputs]);
                draft.setSlope(i / inputs, i % inputs, slopes[i]);
            }
            in.objects("units", () -> {
                requireUnits(draft.units() + 1);
                return draft.addUnit(
                        in.numbers("centre", inputs), in.numbers("widths", inputs), in.numbers("weights", outputs));
            });
            return draft.toNetwork();
        });
    }

    private static void requireUnits(int units) {
        if (units > MOST_UNITS) {
            throw new RbfException("The network is past the limit of " + MOST_UNITS + " units in a saved model.");
        }
    }
}
