package org.rbfkit.cli;

import java.util.ArrayList;
import java.util.List;
import org.rbfkit.api.data.Names;
import org.rbfkit.cli.parts.Action;
import org.rbfkit.cli.parts.Arguments;
import org.rbfkit.cli.parts.Text;
import org.rbfkit.model.UsageException;

/** The list of commands. Only the one that runs is loaded, which keeps the start short. */
final class Commands {
    private static final List<Entry> ALL = List.of(
            new Entry("fit", "Fit a model to a table, and score it on rows that it has not seen."),
            new Entry("predict", "Predict each row with a saved model."),
            new Entry("stream", "Predict each row and then learn it, for as long as rows come."),
            new Entry("forecast", "Continue a time series."),
            new Entry("simulate", "Run a model of a plant freely from its inputs."),
            new Entry("inspect", "Describe a saved model."),
            new Entry("export", "Write a saved model as C source, for a microcontroller or PLC."),
            new Entry("strategies", "List the learning strategies and their settings."),
            new Entry("paper", "Run the papers' experiments, beside the published figures."),
            new Entry("shell", "Operate live models in an OSGi shell."));

    private record Entry(String name, String help) {}

    private Commands() {}

    static Arguments arguments(String name) {
        return new Arguments("rbfkit " + name, help(name), create(name));
    }

    static Action create(String name) {
        return switch (name) {
            case "fit" -> new FitCommand();
            case "predict" -> new PredictCommand();
            case "stream" -> new StreamCommand();
            case "forecast" -> new ForecastCommand();
            case "simulate" -> new SimulateCommand();
            case "inspect" -> new InspectCommand();
            case "export" -> new ExportCommand();
            case "strategies" -> new StrategiesCommand();
            case "paper" -> new PaperCommand();
            case "shell" -> throw new UsageException("Start the shell with the launcher: rbfkit shell");
            default -> throw unknown(name);
        };
    }

    static String help(String name) {
        for (Entry entry : ALL) {
            if (entry.name.equals(name)) {
                return entry.help;
            }
        }
        throw unknown(name);
    }

    private static UsageException unknown(String name) {
        String hint = Names.nearest(ALL.stream().map(Entry::name).toList(), name)
                .map(near -> "; did you mean " + near + "?")
                .orElse(".");
        return new UsageException("There is no command " + Names.quote(name) + hint + " See rbfkit --help.");
    }

    static String overview() {
        List<String> lines = new ArrayList<>(List.of(
                "Usage: rbfkit COMMAND [OPTIONS]",
                "Small RBF networks that size and tune themselves.",
                "",
                "Commands:"));
        lines.addAll(Text.aligned(
                "  ", ALL.stream().map(e -> List.of(e.name, e.help)).toList()));
        lines.addAll(List.of(
                "",
                "rbfkit COMMAND --help lists a command's options. --bundles DIR adds your own strategies to any.",
                "Try: rbfkit fit example:mackey-glass"));
        return String.join("\n", lines);
    }
}
