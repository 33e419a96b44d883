package org.rbfkit.runtime;

import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;
import org.rbfkit.api.ModelStore;
import org.rbfkit.model.kernels.KernelsProvider;
import org.rbfkit.model.strategy.Role;
import org.rbfkit.model.strategy.Strategy;
import org.rbfkit.runtime.catalog.Catalog;

/** The service on a plain class path, where {@link ServiceLoader} finds its parts once. */
public final class ClassPathRbf extends DefaultRbf {
    private final Catalog catalog =
            new Catalog(all(Strategy.class), all(Role.class), KernelsProvider.choose(all(KernelsProvider.class)));
    private final Optional<ModelStore> store = all(ModelStore.class).stream().findFirst();

    @Override
    Catalog catalog() {
        return catalog;
    }

    @Override
    Optional<ModelStore> store() {
        return store;
    }

    private static <T> List<T> all(Class<T> type) {
        return ServiceLoader.load(type, ClassPathRbf.class.getClassLoader()).stream()
                .map(ServiceLoader.Provider::get)
                .toList();
    }
}
