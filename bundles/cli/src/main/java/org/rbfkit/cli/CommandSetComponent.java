package org.rbfkit.cli;

import org.osgi.service.component.annotations.Component;
import org.rbfkit.cli.parts.Action;
import org.rbfkit.cli.parts.CommandSet;

/** Offers the {@link Commands} to the shell. */
@Component
public final class CommandSetComponent implements CommandSet {
    @Override
    public Action create(String name) {
        return Commands.create(name);
    }

    @Override
    public String help(String name) {
        return Commands.help(name);
    }
}
