/**
 * Reads tables as people have them. Start at {@link org.rbfkit.datasets.DataReader}.
 *
 * <p>A row's way: bytes ({@code Input}) to {@code Lines} to {@code Records} of text {@code Cells}; the {@code Layout}
 * says which of them are data, the {@code Body} delivers those, and the {@code Schema} gives their cells a kind,
 * for {@code StreamedRows} and the {@code TableCollector} alike.
 */
@Export
@Version("0.1.0")
@NullMarked
package org.rbfkit.datasets;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
