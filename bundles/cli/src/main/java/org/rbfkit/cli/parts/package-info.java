/** What commands are made of: options, output and messages. The command line and the shell share them. */
@Export
@Version("0.1.0")
@NullMarked
package org.rbfkit.cli.parts;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
