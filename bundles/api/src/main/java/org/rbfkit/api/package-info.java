/** What users hold: the {@link org.rbfkit.api.Rbf} service, models and predictions. */
@Export
@NullMarked
@Version("0.1.0")
package org.rbfkit.api;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
