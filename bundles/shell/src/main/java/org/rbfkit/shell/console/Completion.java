package org.rbfkit.shell.console;

import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jline.builtins.Completers.FileNameCompleter;
import org.jline.reader.Candidate;
import org.jline.reader.Completer;
import org.rbfkit.api.LiveModel;
import org.rbfkit.api.Rbf;
import org.rbfkit.api.StrategyInfo;
import org.rbfkit.shell.RbfCommands;

/** Completes commands, their options, and the names of models, strategies and settings; failing those, files. */
record Completion(RbfCommands commands, Rbf rbf) {
    Completer among(Supplier<Set<String>> allCommands) {
        return (reader, line, candidates) -> {
            String word = line.word();
            Stream<String> words = line.wordIndex() == 0
                    ? commandNames(allCommands.get(), word)
                    : arguments(line.words().subList(0, line.wordIndex()), word);
            words.filter(name -> name.startsWith(word))
                    .distinct()
                    .map(name -> new Candidate(name, name, null, null, null, null, !name.endsWith("=")))
                    .forEach(candidates::add);
            if (candidates.isEmpty()) {
                new FileNameCompleter().complete(reader, line, candidates);
            }
        };
    }

    private static Stream<String> commandNames(Set<String> scoped, String word) {
        return word.isEmpty()
                ? scoped.stream()
                : Stream.concat(scoped.stream(), scoped.stream().map(name -> name.substring(name.indexOf(':') + 1)));
    }

    private Stream<String> arguments(List<String> before, String word) {
        String command = before.get(0).replaceFirst("^rbf:", "");
        String previous = before.get(before.size() - 1);
        if (!commands.names().contains(command)) {
            return Stream.empty();
        }
        if (word.startsWith("-")) {
            return commands.arguments(command).options().stream();
        }
        if (previous.equals("--set")) {
            return settings(before);
        }
        if (previous.equals("--strategy") || (command.equals("swap") && before.size() == 2)) {
            return rbf.strategies().stream()
                    .filter(strategy -> strategy.online() || command.equals("refit") || command.equals("forecast"))
                    .map(StrategyInfo::id);
        }
        return before.size() == 1 || previous.equals("--model")
                ? rbf.liveModels().stream().map(LiveModel::name)
                : Stream.empty();
    }

    /** The settings of the strategy that the line names, else of the default one. */
    private Stream<String> settings(List<String> before) {
        List<StrategyInfo> all = rbf.strategies();
        String id = all.stream()
                .map(StrategyInfo::id)
                .filter(before::contains)
                .findFirst()
                .orElse("auto");
        return all.stream()
                .filter(strategy -> strategy.id().equals(id))
                .flatMap(strategy -> strategy.settings().stream())
                .map(setting -> setting.name() + "=");
    }
}
