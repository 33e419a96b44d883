package org.rbfkit.cli;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rbfkit.api.Options;
import org.rbfkit.api.StrategyInfo;
import org.rbfkit.api.data.Names;
import org.rbfkit.cli.parts.Action;
import org.rbfkit.cli.parts.Output;
import org.rbfkit.cli.parts.Session;
import org.rbfkit.cli.parts.Text;
import org.rbfkit.model.UsageException;
import picocli.CommandLine.Parameters;

/** {@code rbfkit strategies [ID]} */
final class StrategiesCommand implements Action {
    @Parameters(paramLabel = "ID", arity = "0..1", description = "Show only this strategy.")
    private @Nullable String id;

    @Override
    public void run(Session session) {
        List<StrategyInfo> all = session.rbf().strategies();
        List<StrategyInfo> shown =
                all.stream().filter(s -> id == null || s.id().equals(id)).toList();
        if (id != null && shown.isEmpty()) {
            throw new UsageException("There is no strategy " + Names.quote(id) + ". There are: "
                    + String.join(
                            ", ", all.stream().map(StrategyInfo::id).distinct().toList()) + ".");
        }
        Output out = session.out();
        for (StrategyInfo strategy : shown) {
            out.line(strategy.id() + (strategy.online() ? " (online): " : " (batch): ") + strategy.description());
            List<List<String>> settings = strategy.settings().stream()
                    .map(s -> List.of(s.name() + "=" + s.defaultText(), s.help() + " (" + s.range() + ")"))
                    .toList();
            Text.aligned("  ", settings).forEach(out::line);
            out.line("");
        }
        out.line("Kernels: " + session.rbf().context(Options.DEFAULT).kernels().name());
    }
}
