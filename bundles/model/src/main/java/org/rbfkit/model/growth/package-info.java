/**
 * The growth rule of the resource-allocating network (Platt, 1991; Kadirkamanathan and Niranjan, 1992). Extend {@link
 * org.rbfkit.model.growth.GrowingStrategy} to pair it with an adaptation rule.
 */
@Export
@NullMarked
@Version("0.1.0")
package org.rbfkit.model.growth;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
