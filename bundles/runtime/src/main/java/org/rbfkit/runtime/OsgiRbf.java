package org.rbfkit.runtime;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.osgi.framework.BundleContext;
import org.osgi.framework.FrameworkUtil;
import org.osgi.framework.ServiceReference;
import org.osgi.framework.ServiceRegistration;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferenceCardinality;
import org.osgi.service.component.annotations.ReferencePolicy;
import org.rbfkit.api.LiveModel;
import org.rbfkit.api.ModelStore;
import org.rbfkit.api.Rbf;
import org.rbfkit.model.kernels.Kernels;
import org.rbfkit.model.kernels.KernelsProvider;
import org.rbfkit.model.strategy.Role;
import org.rbfkit.model.strategy.Strategy;
import org.rbfkit.runtime.catalog.Catalog;

/**
 * The service in OSGi, where its parts come and go. It tracks them all and chooses itself, and registers each live
 * model as a service.
 */
@Component(
        service = {Rbf.class, OsgiRbf.class},
        immediate = true)
public final class OsgiRbf extends DefaultRbf {
    private final BundleContext context;
    private final Ranked<Strategy> strategies = new Ranked<>();
    private final Ranked<Role> roles = new Ranked<>();
    private final Ranked<KernelsProvider> providers = new Ranked<>();
    private final Ranked<ModelStore> stores = new Ranked<>();
    private final Map<LiveModel, ServiceRegistration<LiveModel>> registrations = new ConcurrentHashMap<>();
    private volatile Catalog catalog = new Catalog(List.of(), List.of(), Kernels.portable());
    private volatile Optional<ModelStore> lastStore = Optional.empty();

    @Activate
    public OsgiRbf(BundleContext context) {
        this.context = context;
    }

    @Deactivate
    void deactivate() {
        models().forEach(LiveModel::close);
    }

    @Reference(cardinality = ReferenceCardinality.MULTIPLE, policy = ReferencePolicy.DYNAMIC)
    void addStrategy(Strategy strategy, ServiceReference<Strategy> reference) {
        change(() -> strategies.put(reference, strategy));
    }

    /** The ranking may have changed. */
    void updatedStrategy(ServiceReference<Strategy> reference) {
        change(() -> {});
    }

    void removeStrategy(ServiceReference<Strategy> reference) {
        change(() -> strategies.remove(reference));
    }

    @Reference(cardinality = ReferenceCardinality.MULTIPLE, policy = ReferencePolicy.DYNAMIC)
    void addRole(Role role, ServiceReference<Role> reference) {
        change(() -> roles.put(reference, role));
    }

    void removeRole(ServiceReference<Role> reference) {
        change(() -> roles.remove(reference));
    }

    @Reference(cardinality = ReferenceCardinality.MULTIPLE, policy = ReferencePolicy.DYNAMIC)
    void addKernels(KernelsProvider provider, ServiceReference<KernelsProvider> reference) {
        providers.put(reference, provider);
        chooseKernels();
    }

    void removeKernels(ServiceReference<KernelsProvider> reference) {
        providers.remove(reference);
        chooseKernels();
    }

    @Reference(cardinality = ReferenceCardinality.MULTIPLE, policy = ReferencePolicy.DYNAMIC)
    void addStore(ModelStore store, ServiceReference<ModelStore> reference) {
        stores.put(reference, store);
        lastStore = store();
    }

    /** A framework that shuts down may stop the store first, so it is used once more while it is surely there. */
    void removeStore(ServiceReference<ModelStore> reference) {
        models().forEach(LiveModel::checkpoint);
        stores.remove(reference);
        lastStore = store().or(() -> lastStore);
    }

    /** A configured model may hear of a new store before this component does. */
    void foresee(ModelStore store) {
        lastStore = Optional.of(store);
    }

    @Override
    Catalog catalog() {
        return catalog;
    }

    @Override
    Optional<ModelStore> store() {
        return stores.best().stream().findFirst();
    }

    /** Rows that come after the store has stopped are still saved by it, until another takes its place. */
    @Override
    Optional<ModelStore> storeOfLiveModels() {
        return lastStore;
    }

    @Override
    public void opened(LiveModel model) {
        registrations.put(
                model,
                context.registerService(
                        LiveModel.class,
                        model,
                        FrameworkUtil.asDictionary(Map.of(LiveModel.NAME_PROPERTY, model.name()))));
    }

    @Override
    public void closed(LiveModel model) {
        ServiceRegistration<LiveModel> registration = registrations.remove(model);
        if (registration != null) {
            registration.unregister();
        }
    }

    private void chooseKernels() {
        change(() ->
                catalog = new Catalog(catalog.strategies(), catalog.roles(), KernelsProvider.choose(providers.best())));
    }

    private void change(Runnable edit) {
        synchronized (this) {
            edit.run();
            catalog = new Catalog(strategies.best(), roles.best(), catalog.kernels());
        }
        models().follow();
    }

    /** Services, by their references. */
    private static final class Ranked<T> {
        private final Map<ServiceReference<T>, T> services = new ConcurrentHashMap<>();

        void put(ServiceReference<T> reference, T service) {
            services.put(reference, service);
        }

        void remove(ServiceReference<T> reference) {
            services.remove(reference);
        }

        /** The highest ranking first, and among equals the oldest. */
        List<T> best() {
            return services.entrySet().stream()
                    .sorted(Map.Entry.comparingByKey(Collections.reverseOrder()))
                    .map(Map.Entry::getValue)
                    .toList();
        }
    }
}
