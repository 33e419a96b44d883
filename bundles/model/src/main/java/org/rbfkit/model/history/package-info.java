/** What an online learner remembers of its rows, so that it can rescale and refit. */
@Export
@NullMarked
@Version("0.1.0")
package org.rbfkit.model.history;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
