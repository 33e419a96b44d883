package org.rbfkit.model.strategy;

import org.osgi.annotation.versioning.ConsumerType;

/**
 * A stateless building block that one bundle offers to the strategies of others. Register an implementation under
 * this interface as well as under its own.
 */
@ConsumerType
public interface Role {}
