package org.rbfkit.adapters.ekf.tracker;

import org.osgi.service.component.annotations.Component;
import org.rbfkit.model.Samples;
import org.rbfkit.model.Scaling;
import org.rbfkit.model.kernels.Kernels;
import org.rbfkit.model.role.Parameters;
import org.rbfkit.model.role.Penalty;
import org.rbfkit.model.role.Tracker;
import org.rbfkit.model.strategy.Context;
import org.rbfkit.model.strategy.Role;

/** Tracks all of a refined network's parameters with an extended Kalman filter. */
@Component(service = {Role.class, Tracker.Reshaping.class})
public final class ReshapingTracker implements Tracker.Reshaping {
    @Override
    public Track start(Parameters refined, Penalty penalty, Samples scaledRows, Scaling scaling, Context context) {
        return ExtendedFilter.after(refined, penalty, scaledRows, scaling, context);
    }

    @Override
    public Track resume(double[] saved, Kernels kernels) {
        return ExtendedFilter.fromArray(saved, kernels);
    }
}
