package org.rbfkit.cli;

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
final class Arguments {
    private static final int HELP_WIDTH = 110;

    private final String name;
    private final Action action;
    private final CommandLine parser;

    Arguments(String name) {
        this.name = name;
        action = Commands.create(name);
        CommandSpec spec = CommandSpec.forAnnotatedObject(action).name("rbfkit " + name);
        spec.addOption(OptionSpec.builder("-h", "--help")
                .usageHelp(true)
                .hidden(true)
                .build());
        parser = new CommandLine(spec).setExpandAtFiles(false).setCaseInsensitiveEnumValuesAllowed(true);
    }

    /** The command, ready to run; empty if its help is asked for instead. */
    Optional<Action> parse(String[] args) {
        try {
            return parser.parseArgs(args).isUsageHelpRequested() ? Optional.empty() : Optional.of(action);
        } catch (ParameterException e) {
            throw new UsageException(e.getMessage() + hint(e) + " See rbfkit " + name + " --help.");
        }
    }

    private String hint(ParameterException e) {
        if (e instanceof UnmatchedArgumentException unmatched && unmatched.isUnknownOption()) {
            List<String> options = List.copyOf(parser.getCommandSpec().optionsMap().keySet());
            return Names.nearest(options, unmatched.getUnmatched().get(0).split("=", 2)[0])
                    .map(option -> "; did you mean " + option + "?")
                    .orElse(".");
        }
        return ".";
    }

    String help() {
        parser.getCommandSpec()
                .usageMessage()
                .description(Commands.help(name))
                .abbreviateSynopsis(true)
                .sortOptions(false)
                .width(HELP_WIDTH)
                .longOptionsMaxWidth(26);
        return parser.getUsageMessage(Ansi.OFF).stripTrailing();
    }
}
