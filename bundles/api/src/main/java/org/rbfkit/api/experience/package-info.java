/** What a model knows besides its network: where it has been, and how wrong it has been. */
@Export
@NullMarked
@Version("0.1.0")
package org.rbfkit.api.experience;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
