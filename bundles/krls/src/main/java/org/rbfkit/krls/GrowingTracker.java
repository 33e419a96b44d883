package org.rbfkit.krls;

import java.util.OptionalDouble;
import org.osgi.service.component.annotations.Component;
import org.rbfkit.krls.Design.Frame;
import org.rbfkit.model.Samples;
import org.rbfkit.model.Scaling;
import org.rbfkit.model.kernels.Kernels;
import org.rbfkit.model.role.Tracker;
import org.rbfkit.model.strategy.Context;
import org.rbfkit.model.strategy.Role;

/** The self-tuning KRLS-T filter, as a building block. */
@Component(service = {Role.class, Tracker.Growing.class})
public final class GrowingTracker implements Tracker.Growing {
    @Override
    public Track fit(Samples rows, Scaling scaling, int units, boolean local, double[] design, Context context) {
        Design start =
                design.length == 0 ? Tuning.first(rows.inputs(), local) : Design.fromArray(design, rows.inputs());
        return new Tuning(new Frame(units, true, OptionalDouble.empty()), local, rows, scaling, start, context)
                .tuneNoise()
                .tuneWidths()
                .best();
    }

    @Override
    public Track resume(double[] saved, Kernels kernels) {
        return KernelFilter.fromArray(saved, kernels);
    }
}
