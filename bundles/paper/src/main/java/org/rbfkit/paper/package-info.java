/** The experiments of the 1992 and 1995 papers, as calls that return plain data. Begin at {@link org.rbfkit.paper.Experiment}. */
@Export
@NullMarked
@Version("0.1.0")
package org.rbfkit.paper;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
