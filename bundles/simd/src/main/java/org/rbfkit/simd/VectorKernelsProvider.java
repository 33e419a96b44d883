package org.rbfkit.simd;

import java.util.Optional;
import org.osgi.service.component.annotations.Component;
import org.rbfkit.model.kernels.Kernels;
import org.rbfkit.model.kernels.KernelsProvider;

/** Offers the vector kernels when the JVM was started with {@code --add-modules jdk.incubator.vector}. */
@Component
public final class VectorKernelsProvider implements KernelsProvider {
    @Override
    public Optional<Kernels> kernels() {
        return ModuleLayer.boot().findModule("jdk.incubator.vector").isPresent()
                ? VectorKernels.ifFast()
                : Optional.empty();
    }
}
