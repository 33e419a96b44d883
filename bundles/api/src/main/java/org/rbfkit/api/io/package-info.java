/** Writing files so that a crash loses nothing. */
@Export
@NullMarked
@Version("0.1.0")
package org.rbfkit.api.io;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
