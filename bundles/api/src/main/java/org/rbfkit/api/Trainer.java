package org.rbfkit.api;

import org.osgi.annotation.versioning.ProviderType;
import org.rbfkit.model.Network;
import org.rbfkit.model.Samples;
import org.rbfkit.model.strategy.Context;

/** A strategy with validated settings, for those who prepare and judge their own rows. Safe from any thread. */
@ProviderType
public interface Trainer {
    /** One run of the strategy on all of these rows. An online one passes over them {@code epochs} times. */
    Network fit(Samples samples);

    /** The least-squares linear model of these rows, as a network with no units. */
    Network fitLinear(Samples samples);

    /** The context that the strategy is given. */
    Context context();

    Provenance provenance();
}
