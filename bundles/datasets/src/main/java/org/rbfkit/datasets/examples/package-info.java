/** Built-in data: the two papers' generators, and two public-domain records. */
@Export
@NullMarked
@Version("0.1.0")
package org.rbfkit.datasets.examples;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
