package org.rbfkit.laws;

import static org.junit.jupiter.api.Assertions.assertFalse;

import java.util.List;
import java.util.ServiceLoader;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicContainer;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestFactory;
import org.rbfkit.model.kernels.KernelsProvider;
import org.rbfkit.model.strategy.Context;
import org.rbfkit.model.strategy.OnlineStrategy;
import org.rbfkit.model.strategy.Role;
import org.rbfkit.model.strategy.Strategy;

/**
 * One suite for every strategy, batch or online, with its default settings and no exemptions.
 *
 * <pre>{@code
 * class MyStrategyTest extends StrategyLaws {
 *     @Override
 *     protected List<Strategy> strategies() {
 *         return List.of(new MyStrategy());
 *     }
 * }
 * }</pre>
 *
 * <p>Roles, kernels and the other strategies, whose networks an online strategy must take over, come from the test's
 * class path. The runs of up to a million rows are tagged {@code slow}.
 */
public abstract class StrategyLaws {
    /** The strategies to judge; by default, all that {@link ServiceLoader} finds. */
    protected List<Strategy> strategies() {
        return discovered(Strategy.class);
    }

    /** What the strategies are handed; by default, the kernels and roles that {@link ServiceLoader} finds. */
    protected Context context() {
        return Context.of(
                KernelsProvider.choose(discovered(KernelsProvider.class)),
                1,
                discovered(Role.class).toArray(Role[]::new));
    }

    @TestFactory
    final Stream<DynamicNode> everyStrategy() {
        return forEach(subjects(), subject -> new CommonLaws(subject).all());
    }

    @TestFactory
    final Stream<DynamicNode> learnerState() {
        return forEach(onlineSubjects(), subject -> new StateLaws(subject).all());
    }

    @TestFactory
    final Stream<DynamicNode> takeover() {
        Context context = context();
        TakeoverLaws laws = new TakeoverLaws(discovered(Strategy.class).stream()
                .filter(donor -> donor.roles().stream()
                        .allMatch(role -> context.roles().stream().anyMatch(role::isInstance)))
                .map(donor -> new Subject(donor, context))
                .toList());
        return forEach(onlineSubjects(), laws::all);
    }

    @TestFactory
    final Stream<DynamicNode> robustness() {
        return forEach(onlineSubjects(), subject -> new RobustnessLaws(subject).brief());
    }

    @Tag("slow")
    @TestFactory
    final Stream<DynamicNode> endurance() {
        return forEach(onlineSubjects(), subject -> new RobustnessLaws(subject).lasting());
    }

    private Stream<Subject> subjects() {
        List<Strategy> strategies = strategies();
        assertFalse(strategies.isEmpty(), "There is no strategy to judge.");
        return strategies.stream().map(strategy -> new Subject(strategy, context()));
    }

    private Stream<Subject> onlineSubjects() {
        return subjects().filter(subject -> subject.strategy() instanceof OnlineStrategy);
    }

    private static Stream<DynamicNode> forEach(Stream<Subject> subjects, Function<Subject, Stream<Law>> laws) {
        return subjects.map(subject -> DynamicContainer.dynamicContainer(
                subject.name(),
                laws.apply(subject).map(law -> DynamicTest.dynamicTest(law.name(), () -> law.check(subject.name())))));
    }

    private static <T> List<T> discovered(Class<T> service) {
        return ServiceLoader.load(service).stream()
                .map(ServiceLoader.Provider::get)
                .toList();
    }
}
