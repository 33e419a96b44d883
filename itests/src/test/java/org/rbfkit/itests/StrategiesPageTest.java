package org.rbfkit.itests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.rbfkit.api.Rbf;
import org.rbfkit.api.StrategyInfo;
import org.rbfkit.model.strategy.Setting;

/** The table of settings in docs/strategies.md is the one that the declarations give. On failure, paste it in. */
class StrategiesPageTest {
    @Test
    void listsEverySettingAsDeclared() throws IOException {
        Map<String, List<String>> owners = new LinkedHashMap<>();
        for (StrategyInfo strategy : Rbf.create().strategies()) {
            String kind = strategy.id().equals("auto") ? (strategy.online() ? "online " : "batch ") : "";
            for (Setting<?> setting : strategy.settings()) {
                String cells = String.join(
                        " | ", "`" + setting.name() + "`", setting.defaultText(), setting.range(), setting.help());
                owners.computeIfAbsent(cells, key -> new ArrayList<>()).add(kind + strategy.id());
            }
        }
        String table = owners.entrySet().stream()
                .map(row -> "| " + String.join(", ", row.getValue()) + " | " + row.getKey() + " |\n")
                .collect(Collectors.joining());
        String page = Files.readString(Project.ROOT.resolve("docs/strategies.md"));
        assertThat(page.lines().collect(Collectors.joining("\n", "", "\n"))).endsWith("---|\n" + table);
    }
}
