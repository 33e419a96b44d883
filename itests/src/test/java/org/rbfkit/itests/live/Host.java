package org.rbfkit.itests.live;

import java.util.List;
import org.rbfkit.model.kernels.Kernels;
import org.rbfkit.model.strategy.Strategy;
import org.rbfkit.runtime.catalog.Catalog;
import org.rbfkit.runtime.files.ModelFiles;
import org.rbfkit.runtime.live.LiveModels;
import org.rbfkit.store.JsonStore;

/** Live models whose strategies come and go, as in a container. */
final class Host {
    final LiveModels models;
    private volatile Catalog catalog;

    Host(Strategy... strategies) {
        models = new LiveModels(() -> catalog, () -> new ModelFiles(new JsonStore()), new LiveModels.Watcher() {});
        install(strategies);
    }

    /** These strategies in place of all earlier ones. */
    void install(Strategy... strategies) {
        catalog = new Catalog(List.of(strategies), List.of(), Kernels.portable());
        models.follow();
    }
}
