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
        try {
            // The module may have been loaded after the boot layer, so only the class loader knows.
            Class.forName("jdk.incubator.vector.DoubleVector", false, VectorKernelsProvider.class.getClassLoader());
            return VectorKernels.ifFast();
        } catch (ClassNotFoundException | LinkageError absent) {
            return Optional.empty();
        }
    }
}
