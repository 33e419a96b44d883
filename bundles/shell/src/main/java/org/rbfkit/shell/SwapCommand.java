package org.rbfkit.shell;

import java.util.LinkedHashMap;
import java.util.Map;
import org.rbfkit.api.LiveModel;
import org.rbfkit.api.data.Figures;
import org.rbfkit.cli.parts.Session;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code rbf:swap NAME STRATEGY} */
final class SwapCommand extends ModelCommand {
    @Parameters(index = "1", paramLabel = "STRATEGY", description = "An online strategy; see rbf:strategies.")
    private String strategy = "";

    @Option(names = "--set", paramLabel = "KEY=VALUE", description = "A setting of it. Repeatable.")
    private Map<String, String> settings = new LinkedHashMap<>();

    @Override
    void run(Session session, LiveModel model) {
        model.use(strategy, settings);
        String units = Figures.count(model.status().units(), "unit");
        session.messages().say(model.name() + " now learns with " + strategy + ", from its " + units + ".");
    }
}
