/** The leaf loops. Every algorithm is written once, above them. */
@Export
@NullMarked
@Version("0.1.0")
package org.rbfkit.model.kernels;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
