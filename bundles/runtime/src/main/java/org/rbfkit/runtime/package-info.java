/** The {@link org.rbfkit.api.Rbf} service, in OSGi and on a plain class path. */
@NullMarked
package org.rbfkit.runtime;

import org.jspecify.annotations.NullMarked;
