package org.rbfkit.adapters.lms;

import org.osgi.service.component.annotations.Component;
import org.rbfkit.model.growth.Adaptation;
import org.rbfkit.model.growth.GrowingStrategy;
import org.rbfkit.model.strategy.Context;
import org.rbfkit.model.strategy.Settings;
import org.rbfkit.model.strategy.Strategy;

/** The 1992 paper's RAN-NO, which shows what growth alone achieves. */
@Component(service = Strategy.class)
public final class RanNo extends GrowingStrategy {
    public RanNo() {
        super("ran-no", "Adds a unit for each novel row, and never adapts (1992 paper).");
    }

    @Override
    protected Adaptation adaptation(Settings settings, Context context) {
        return (parameters, error) -> {};
    }
}
