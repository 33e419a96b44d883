package org.rbfkit.runtime;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.BundleContext;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.ConfigurationPolicy;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Modified;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.metatype.annotations.Designate;
import org.rbfkit.api.LiveModel;
import org.rbfkit.api.LiveStatus;
import org.rbfkit.api.ModelStore;
import org.rbfkit.api.io.AtomicFile;
import org.rbfkit.model.RbfException;
import org.rbfkit.runtime.live.LiveModels;
import org.rbfkit.runtime.live.core.Log;
import org.rbfkit.runtime.live.core.RecipeChecks;

/**
 * Keeps one live model as its factory configuration says. It needs no class of Configuration Admin or Metatype, so the
 * bundle resolves without them.
 */
@Component(
        configurationPid = LiveModel.FACTORY_PID,
        configurationPolicy = ConfigurationPolicy.REQUIRE,
        service = {})
@Designate(ocd = LiveConfig.class, factory = true)
public final class ConfiguredModel {
    private static final String FOLDER_PROPERTY = "rbfkit.state.dir";

    private final LiveModels models;
    private final Path folder;
    private @Nullable Open open;

    private record Open(Declaration declaration, LiveModel model) {}

    @Activate
    public ConfiguredModel(
            @Reference(name = "rbfkit.runtime") OsgiRbf rbf,
            @Reference(name = "rbfkit.store") ModelStore store,
            BundleContext context) {
        rbf.foresee(store);
        models = rbf.models();
        folder = Path.of(Objects.requireNonNullElse(context.getProperty(FOLDER_PROPERTY), "rbfkit-state"));
    }

    /** A configuration that is refused is logged, and leaves the model as it was. */
    @Activate
    @Modified
    void configure(Map<String, ?> properties) {
        try {
            apply(Declaration.of(properties, folder));
        } catch (RbfException | InvalidPathException e) {
            Log.warn(
                    "The configuration of the live model " + properties.get("name") + " is refused. " + e.getMessage());
        }
    }

    @Deactivate
    void close() {
        Open before = open;
        open = null;
        if (before != null) {
            before.model().close();
        }
    }

    private void apply(Declaration next) {
        Open before = open;
        if (before == null || before.model().status().phase() == LiveStatus.Phase.CLOSED) {
            open(next);
        } else if (before.declaration().opensAs(next)) {
            models.redeclare(next.name(), next.options());
            open = new Open(next, before.model());
            pause(before.model(), next, before.declaration());
        } else {
            reopen(before, next);
        }
    }

    private void reopen(Open before, Declaration next) {
        if (Objects.equals(
                next.options().stateFile(), before.declaration().options().stateFile())) {
            RecipeChecks.requireFit(before.model().model().recipe(), next.options(), "Its state", true);
        }
        // If the state cannot be written, closing would lose rows.
        before.model().checkpoint();
        close();
        try {
            open(next);
        } catch (RbfException refused) {
            open(before.declaration());
            throw refused;
        }
    }

    private void open(Declaration declaration) {
        Path file = Objects.requireNonNull(declaration.options().stateFile());
        try {
            Files.createDirectories(file.toAbsolutePath().resolveSibling("."));
        } catch (IOException e) {
            throw AtomicFile.failure("write", file, e);
        }
        LiveModel model = models.declare(declaration.name(), declaration.options());
        open = new Open(declaration, model);
        pause(model, declaration, declaration);
    }

    /** A configuration that never spoke of pausing leaves that to the API and the shell. */
    private static void pause(LiveModel model, Declaration now, Declaration before) {
        if (Boolean.TRUE.equals(now.paused())) {
            model.pause();
        } else if (now.paused() != null || before.paused() != null) {
            model.resume();
        }
    }
}
