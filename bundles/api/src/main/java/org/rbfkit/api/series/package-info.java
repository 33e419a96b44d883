/** What makes a model one of time: lags, steps, transforms, and the window that turns samples into features. */
@Export
@NullMarked
@Version("0.1.0")
package org.rbfkit.api.series;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
