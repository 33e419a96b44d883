/** The one network type, and the numeric rows that it is learned from. */
@Export
@NullMarked
@Version("0.1.0")
package org.rbfkit.model;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
