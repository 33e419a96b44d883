/** What a learning strategy implements, and what its host hands to it. */
@Export
@NullMarked
@Version("0.1.0")
package org.rbfkit.model.strategy;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
