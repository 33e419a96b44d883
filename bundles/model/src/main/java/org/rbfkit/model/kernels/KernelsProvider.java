package org.rbfkit.model.kernels;

import java.util.Optional;
import org.osgi.annotation.versioning.ConsumerType;

/** A service that offers kernels faster than the portable ones, where this JVM can run them. */
@ConsumerType
public interface KernelsProvider {
    /** The system property that forces the portable kernels when it is {@code portable}. */
    String PROPERTY = "rbfkit.kernels";

    /** The kernels, or nothing where they are unavailable or slow. */
    Optional<Kernels> kernels();

    /** The one place that picks kernels: the first on offer, else the portable ones. */
    static Kernels choose(Iterable<? extends KernelsProvider> providers) {
        if (!"portable".equals(System.getProperty(PROPERTY))) {
            for (KernelsProvider provider : providers) {
                Optional<Kernels> offer = provider.kernels();
                if (offer.isPresent()) {
                    return offer.get();
                }
            }
        }
        return Kernels.portable();
    }
}
