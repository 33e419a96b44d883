/** Self-contained HTML pages that show how a model did. */
@Export
@NullMarked
@Version("0.1.0")
package org.rbfkit.report;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
