/** Forecasting and system identification, through {@link org.rbfkit.series.TimeSeries}. */
@Export
@NullMarked
@Version("0.1.0")
package org.rbfkit.series;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
