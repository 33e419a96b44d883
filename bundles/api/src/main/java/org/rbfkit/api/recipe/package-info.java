/** How named columns become a network's numbers, and how that is chosen from a table. */
@Export
@NullMarked
@Version("0.1.0")
package org.rbfkit.api.recipe;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
