/**
 * Typed data on its way to a model: a whole {@link org.rbfkit.api.data.Table} in memory, or a
 * {@link org.rbfkit.api.data.RowSource} that delivers one row at a time.
 */
@Export
@Version("0.1.0")
@NullMarked
package org.rbfkit.api.data;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
