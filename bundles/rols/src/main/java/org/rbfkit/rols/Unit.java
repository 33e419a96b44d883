package org.rbfkit.rols;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.rbfkit.model.Network;
import org.rbfkit.model.kernels.Kernels;

/** A hidden unit without its weights. */
final class Unit {
    final double[] centre;
    final double[] width;

    Unit(double[] centre, double[] width) {
        this.centre = centre;
        this.width = width;
    }

    static List<Unit> allOf(Network network) {
        return IntStream.range(0, network.units())
                .mapToObj(k -> {
                    Unit unit = new Unit(new double[network.inputs()], new double[network.inputs()]);
                    Arrays.setAll(unit.centre, j -> network.centre(k, j));
                    Arrays.setAll(unit.width, j -> network.width(k, j));
                    return unit;
                })
                .toList();
    }

    /** Writes the responses to a block's rows into {@code out}, and zeros after them. */
    void respond(RowBlock block, double[] out, Kernels kernels) {
        Arrays.fill(out, 0);
        for (int j = 0; j < centre.length; j++) {
            kernels.addSquaredDistances(block.input(j), centre[j], 1 / width[j], out, block.rows());
        }
        kernels.exp(-1, out, out, block.rows());
    }
}
