package org.rbfkit.cli.parts;

import java.util.List;
import java.util.Optional;
import org.rbfkit.api.data.Names;
import org.rbfkit.model.UsageException;
import picocli.CommandLine;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Parses the arguments of one command with picocli, the same way for all. */
public final class Arguments {
    private static final int HELP_WIDTH = 110;

    private final String name;
    private final String description;
    private final Action action;
    private final CommandLine parser;

    /** For the command that is typed as {@code name}, such as "rbfkit fit", and has this line of help. */
    public Arguments(String name, String description, Action action) {
        this.name = name;
        this.description = description;
        this.action = action;
        CommandSpec spec = CommandSpec.forAnnotatedObject(action).name(name);
        spec.addOption(
                OptionSpec.builder("-h", "--help").usageHelp(true).hidden(true).build());
        parser = new CommandLine(spec).setExpandAtFiles(false).setCaseInsensitiveEnumValuesAllowed(true);
    }

    /** The command, ready to run; empty if its help is asked for instead. */
    public Optional<Action> parse(String[] args) {
        try {
            return parser.parseArgs(args).isUsageHelpRequested() ? Optional.empty() : Optional.of(action);
        } catch (ParameterException e) {
            throw new UsageException(e.getMessage() + hint(e) + " See " + name + " --help.");
        }
    }

    private String hint(ParameterException e) {
        if (e instanceof UnmatchedArgumentException unmatched && unmatched.isUnknownOption()) {
            return Names.nearest(options(), unmatched.getUnmatched().get(0).split("=", 2)[0])
                    .map(option -> "; did you mean " + option + "?")
                    .orElse(".");
        }
        return ".";
    }

    /** The names of the command's options. */
    public List<String> options() {
        return List.copyOf(parser.getCommandSpec().optionsMap().keySet());
    }

    public String help() {
        parser.getCommandSpec()
                .usageMessage()
                .description(description)
                .abbreviateSynopsis(true)
                .sortOptions(false)
                .width(HELP_WIDTH)
                .longOptionsMaxWidth(26);
        return parser.getUsageMessage(Ansi.OFF).stripTrailing();
    }
}
