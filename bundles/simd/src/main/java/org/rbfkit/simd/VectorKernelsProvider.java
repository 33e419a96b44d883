package org.rbfkit.simd;

import java.util.Optional;
import org.osgi.service.component.annotations.Component;
import org.rbfkit.model.kernels.Kernels;
import org.rbfkit.model.kernels.KernelsProvider;

/**
 * Offers the vector kernels when the JVM was started with {@code --add-modules jdk.incubator.vector}, and compiles them
 * to vector instructions. It never decides by the clock, so one JVM on one machine always gives the same bits.
 */
@Component
public final class VectorKernelsProvider implements KernelsProvider {
    @Override
    public Optional<Kernels> kernels() {
        if (!hasOptimisingCompiler() || !hasFusedMultiplyAdd()) {
            return Optional.empty();
        }
        try {
            // The module may have been loaded after the boot layer, so only the class loader knows.
            Class.forName("jdk.incubator.vector.DoubleVector", false, VectorKernelsProvider.class.getClassLoader());
            return VectorKernels.ifFast();
        } catch (ClassNotFoundException | LinkageError absent) {
            return Optional.empty();
        }
    }

    /** Whether this is HotSpot with C2. Anything else may run the Vector API as objects, a lane at a time. */
    private static boolean hasOptimisingCompiler() {
        String mode = System.getProperty("java.vm.info", "");
        return System.getProperty("java.vm.name", "").contains("Server VM")
                && !System.getProperty("java.vm.version", "").contains("jvmci")
                && !mode.contains("interpreted")
                && !mode.contains("emulated-client");
    }

    /** The instruction passes on the payload of a NaN; the JDK's slow stand-in for it does not. */
    private static boolean hasFusedMultiplyAdd() {
        long marked = Double.doubleToRawLongBits(Double.NaN) + 1;
        return Double.doubleToRawLongBits(Math.fma(Double.longBitsToDouble(marked), 1, 1)) == marked;
    }
}
