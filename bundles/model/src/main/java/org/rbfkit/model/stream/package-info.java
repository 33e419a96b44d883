/** What online learners share: a bounded memory of rows, when to refit on it, and how to mix and save. */
@Export
@NullMarked
@Version("0.1.0")
package org.rbfkit.model.stream;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
