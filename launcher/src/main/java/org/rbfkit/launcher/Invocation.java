package org.rbfkit.launcher;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/**
 * A command line, split into the launcher's share and the face's.
 *
 * @param shell whether the face is the shell, and not the command line
 * @param bundleFolders the folders named by {@code --bundles}
 * @param arguments the rest, for the face
 */
record Invocation(boolean shell, List<Path> bundleFolders, List<String> arguments) {
    private static final String BUNDLES = "--bundles";

    private static final List<String> USING_MODELS = List.of("predict", "simulate", "inspect", "export");

    static Invocation parse(String... words) throws LaunchException {
        List<Path> folders = new ArrayList<>();
        List<String> arguments = new ArrayList<>();
        for (Iterator<String> rest = List.of(words).iterator(); rest.hasNext(); ) {
            String word = rest.next();
            if (arguments.contains("--")) {
                arguments.add(word);
            } else if (word.equals(BUNDLES)) {
                folders.add(folder(rest.hasNext() ? rest.next() : ""));
            } else if (word.startsWith(BUNDLES + "=")) {
                folders.add(folder(word.substring(BUNDLES.length() + 1)));
            } else {
                arguments.add(word);
            }
        }
        boolean shell = arguments.indexOf("shell") == 0;
        return new Invocation(shell, folders, shell ? arguments.subList(1, arguments.size()) : arguments);
    }

    /** What only uses a saved model starts sooner without them. A user's own bundles may need anything. */
    boolean needsStrategies() {
        return shell || !bundleFolders.isEmpty() || arguments.isEmpty() || !USING_MODELS.contains(arguments.get(0));
    }

    private static Path folder(String name) throws LaunchException {
        if (name.isEmpty()) {
            throw LaunchException.wrongUsage(BUNDLES + " needs a folder of bundle jars.");
        }
        return Path.of(name);
    }
}
