package org.rbfkit.model.strategy;

import java.util.List;
import java.util.Set;
import org.osgi.annotation.versioning.ConsumerType;

/**
 * A way of learning: a stateless service, safe from any thread. Implement {@link BatchStrategy} or
 * {@link OnlineStrategy}, and register the class under this interface, in OSGi or in {@code META-INF/services}.
 */
@ConsumerType
public interface Strategy {
    /** The stable name that users choose it by. A batch and an online strategy may share one. */
    String id();

    /** One line of help. */
    String description();

    /** The one declaration of its settings, which feeds validation, help and configuration. */
    List<Setting<?>> settings();

    /** The roles that it takes from its {@link Context}. A host offers the strategy only while all are present. */
    default Set<Class<? extends Role>> roles() {
        return Set.of();
    }
}
