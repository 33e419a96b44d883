package org.rbfkit.shell.console;

import java.util.Map;
import org.apache.felix.gogo.jline.Converters;
import org.apache.felix.gogo.jline.Posix;
import org.apache.felix.gogo.jline.Procedural;
import org.apache.felix.service.command.CommandProcessor;
import org.apache.felix.service.command.Converter;
import org.osgi.framework.BundleContext;
import org.osgi.framework.FrameworkUtil;

/** Gogo's general commands. Its JLine bundle would register them itself, but only along with its own console. */
final class GogoCommands {
    private GogoCommands() {}

    static void register(BundleContext context, CommandProcessor processor) {
        context.registerService(Converter.class, new Converters(context), null);
        register(
                context,
                new Posix(processor),
                "cat",
                "clear",
                "echo",
                "grep",
                "head",
                "sleep",
                "sort",
                "tail",
                "watch");
        register(context, new Procedural(), "break", "continue", "each", "if", "not", "throw", "try", "until", "while");
    }

    private static void register(BundleContext context, Object commands, String... names) {
        context.registerService(
                Object.class,
                commands,
                FrameworkUtil.asDictionary(
                        Map.of(CommandProcessor.COMMAND_SCOPE, "gogo", CommandProcessor.COMMAND_FUNCTION, names)));
    }
}
