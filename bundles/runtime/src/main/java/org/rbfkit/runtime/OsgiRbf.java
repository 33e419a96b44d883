package org.rbfkit.runtime;

import java.util.List;
import java.util.Optional;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.rbfkit.api.ModelStore;
import org.rbfkit.api.Rbf;
import org.rbfkit.model.kernels.KernelsProvider;
import org.rbfkit.model.strategy.Role;
import org.rbfkit.model.strategy.Strategy;
import org.rbfkit.runtime.catalog.Catalog;

/** The service in OSGi, where its parts come and go. */
@Component(service = Rbf.class, immediate = true)
public final class OsgiRbf extends DefaultRbf {
    @Reference
    private volatile List<Strategy> strategies = List.of();

    @Reference
    private volatile List<Role> roles = List.of();

    @Reference
    private volatile List<KernelsProvider> kernels = List.of();

    @Reference
    private volatile List<ModelStore> stores = List.of();

    @Override
    Catalog catalog() {
        return new Catalog(strategies, roles, KernelsProvider.choose(kernels));
    }

    @Override
    Optional<ModelStore> store() {
        return stores.stream().findFirst();
    }
}
