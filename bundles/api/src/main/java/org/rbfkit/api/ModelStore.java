package org.rbfkit.api;

import java.nio.file.Path;
import org.osgi.annotation.versioning.ProviderType;
import org.rbfkit.model.kernels.Kernels;

/** The service that reads and writes model files. Users reach it through {@link Rbf}. */
@ProviderType
public interface ModelStore {
    /** Replaces the file atomically. */
    void save(Model model, Path file);

    /** Reads a model that will predict with the given kernels. */
    Model load(Path file, Kernels kernels);
}
