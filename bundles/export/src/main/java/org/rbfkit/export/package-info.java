/** A model as source code, for places that have no JVM. */
@Export
@NullMarked
@Version("0.1.0")
package org.rbfkit.export;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
