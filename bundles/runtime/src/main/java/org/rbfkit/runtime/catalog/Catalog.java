package org.rbfkit.runtime.catalog;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.rbfkit.api.Options;
import org.rbfkit.api.StrategyInfo;
import org.rbfkit.api.data.Names;
import org.rbfkit.model.UsageException;
import org.rbfkit.model.kernels.Kernels;
import org.rbfkit.model.strategy.BatchStrategy;
import org.rbfkit.model.strategy.Context;
import org.rbfkit.model.strategy.OnlineStrategy;
import org.rbfkit.model.strategy.Role;
import org.rbfkit.model.strategy.Strategy;

/** What is installed at one moment. Of several strategies with one id and kind, or roles of one type, the first wins. */
public record Catalog(List<Strategy> strategies, List<Role> roles, Kernels kernels) {
    public Catalog {
        strategies = List.copyOf(strategies);
        roles = List.copyOf(roles);
    }

    /** The strategy of this id and kind, if it and all its roles are there. */
    public <T extends Strategy> Optional<T> find(String id, Class<T> kind) {
        return usable().filter(
                        strategy -> kind.isInstance(strategy) && strategy.id().equals(id))
                .map(kind::cast)
                .findFirst();
    }

    /** Whether the online strategy of this id can be used. */
    public boolean offers(String id) {
        return find(id, OnlineStrategy.class).isPresent();
    }

    /** Refuses an online strategy that cannot learn targets of this kind. */
    public static void requireTargets(OnlineStrategy strategy, int outputs, boolean classes) {
        if ((outputs > 1 || classes) && !strategy.learnsSeveralTargets()) {
            throw new UsageException("The strategy " + strategy.id() + " learns one numeric target, not "
                    + (classes ? "classes" : "several") + ". Use auto, or fit with a batch strategy.");
        }
    }

    /** The online strategy of this id, or a refusal that names the ones there are. */
    public OnlineStrategy online(String id) {
        return find(id, OnlineStrategy.class).orElseThrow(() -> absent(id, OnlineStrategy.class));
    }

    /** The batch strategy of this id, else the online one, or a refusal that names the ones there are. */
    public Strategy any(String id) {
        return find(id, BatchStrategy.class)
                .map(Strategy.class::cast)
                .or(() -> find(id, OnlineStrategy.class))
                .orElseThrow(() -> absent(id, Strategy.class));
    }

    public List<StrategyInfo> describe() {
        return usable().filter(this::wins)
                .map(strategy -> new StrategyInfo(
                        strategy.id(), strategy instanceof OnlineStrategy, strategy.description(), strategy.settings()))
                .sorted(Comparator.comparing(StrategyInfo::id).thenComparing(StrategyInfo::online))
                .toList();
    }

    public Context context(Options options) {
        return new Context(kernels, options.seed(), options.executor(), options.cancelled(), options.progress(), roles);
    }

    private boolean wins(Strategy strategy) {
        Class<? extends Strategy> kind =
                strategy instanceof OnlineStrategy ? OnlineStrategy.class : BatchStrategy.class;
        return find(strategy.id(), kind).filter(strategy::equals).isPresent();
    }

    private Stream<Strategy> usable() {
        return strategies.stream()
                .filter(strategy -> missingRoles(strategy).findAny().isEmpty());
    }

    private Stream<Class<? extends Role>> missingRoles(Strategy strategy) {
        return strategy.roles().stream().filter(type -> roles.stream().noneMatch(type::isInstance));
    }

    private UsageException absent(String id, Class<? extends Strategy> kind) {
        for (Strategy strategy : strategies) {
            if (strategy.id().equals(id) && kind.isInstance(strategy)) {
                String missing = missingRoles(strategy)
                        .map(Class::getSimpleName)
                        .sorted()
                        .collect(Collectors.joining(", "));
                return new UsageException("The strategy " + id + " needs a bundle that offers " + missing + ".");
            }
        }
        String problem = find(id, BatchStrategy.class).isPresent()
                ? "The strategy " + id + " needs all rows at once, so it cannot learn one at a time."
                : "There is no strategy " + Names.quote(id) + ".";
        List<String> ids = usable().filter(kind::isInstance)
                .map(Strategy::id)
                .distinct()
                .sorted()
                .toList();
        return new UsageException(
                problem + (ids.isEmpty() ? " None is installed." : " Choose from: " + String.join(", ", ids) + "."));
    }
}
