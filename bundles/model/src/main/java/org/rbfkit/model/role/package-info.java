/** The building blocks that one bundle offers to the strategies of others. */
@Export
@NullMarked
@Version("0.1.0")
package org.rbfkit.model.role;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
