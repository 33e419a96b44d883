package org.rbfkit.cli.parts;

import org.osgi.annotation.versioning.ProviderType;

/** The command line's commands by name, as a service from which the shell borrows some. */
@ProviderType
public interface CommandSet {
    Action create(String name);

    /** A command's one line of help. */
    String help(String name);
}
