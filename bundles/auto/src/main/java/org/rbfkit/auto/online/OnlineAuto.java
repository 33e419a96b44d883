package org.rbfkit.auto.online;

import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import org.osgi.service.component.annotations.Component;
import org.rbfkit.model.role.Refiner;
import org.rbfkit.model.role.SubsetSelector;
import org.rbfkit.model.role.Tracker;
import org.rbfkit.model.strategy.Context;
import org.rbfkit.model.strategy.Inheritance;
import org.rbfkit.model.strategy.Learner;
import org.rbfkit.model.strategy.LearnerState;
import org.rbfkit.model.strategy.OnlineStrategy;
import org.rbfkit.model.strategy.Role;
import org.rbfkit.model.strategy.Setting;
import org.rbfkit.model.strategy.Settings;
import org.rbfkit.model.strategy.Strategy;

/**
 * The default online strategy. It mixes two trackers by their recent errors: many units of one shape, which learn a
 * new place at once, and a few refined ones, which find structure. Now and then both are refitted on remembered rows,
 * and a refit takes over if it predicts the following rows better.
 */
@Component(service = Strategy.class)
public final class OnlineAuto implements OnlineStrategy {
    static final String ID = "auto";
    static final Setting<OptionalInt> MAX_UNITS = Setting.wholeOr(
            "max-units", "auto", 1, 1000, "The most hidden units; auto is 124 on top of any inherited, up to 400.");

    @Override
    public String id() {
        return ID;
    }

    @Override
    public String description() {
        return "Tunes itself, follows drift, and refits on a bounded memory of rows.";
    }

    @Override
    public List<Setting<?>> settings() {
        return List.of(MAX_UNITS);
    }

    @Override
    public Set<Class<? extends Role>> roles() {
        return Set.of(SubsetSelector.class, Refiner.class, Tracker.Growing.class, Tracker.Reshaping.class);
    }

    @Override
    public boolean learnsSeveralTargets() {
        return true;
    }

    @Override
    public Learner start(Inheritance inheritance, Settings settings, Context context) {
        return AutoLearner.start(inheritance, settings.get(MAX_UNITS), context);
    }

    @Override
    public Learner resume(LearnerState state, Settings settings, Context context) {
        return AutoLearner.resume(state, settings.get(MAX_UNITS), context);
    }
}
