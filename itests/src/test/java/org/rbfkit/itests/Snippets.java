package org.rbfkit.itests;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/**
 * Compiles the {@code java} blocks of a Markdown page.
 *
 * <p>A block that declares a type at its left margin is a file of its own. The other blocks are statements, and run on
 * in one method. A comment such as {@code <!-- given: double[][] x, Rbf rbf -->} starts a new method with those
 * parameters. The usual JDK and OSGi packages and all that the bundles export are imported. Every line keeps its
 * number, so an error points into the page.
 */
final class Snippets {
    private static final Pattern GIVEN_OR_BLOCK =
            Pattern.compile("<!-- given:(?<given>.*?)-->|```java\\R(?<code>.*?)```", Pattern.DOTALL);
    private static final Pattern TYPE =
            Pattern.compile("^(?:public |final |abstract )*(?:class|record|interface|enum) (\\w+)", Pattern.MULTILINE);
    private static final Pattern HEADER = Pattern.compile("^\\s*?(?:import|package) [\\w. *]+;", Pattern.MULTILINE);
    private static final List<String> USUAL_PACKAGES = List.of(
            "java.nio.file",
            "java.time",
            "java.util",
            "java.util.concurrent",
            "org.osgi.framework",
            "org.osgi.service.component.annotations",
            "org.rbfkit.laws");

    private Snippets() {}

    /** A page's fenced blocks in one language. */
    static List<String> blocks(Path page, String language) throws IOException {
        return Pattern.compile("```" + language + "\\R(.*?)```", Pattern.DOTALL)
                .matcher(Files.readString(page))
                .results()
                .map(block -> block.group(1))
                .toList();
    }

    /** A class that runs a block of statements, for a project with the JDK and the API alone. */
    static String program(String name, String statements) throws IOException {
        return imports().replaceAll("import org\\.(?!rbfkit\\.(api|model|datasets|series))[^;]*;", "")
                + "public class %s { public static void main(String[] args) throws Exception {%n%s} }"
                        .formatted(name, statements);
    }

    static List<String> errors(String page, Path classes) throws IOException {
        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        List<String> options = List.of("-proc:none", "-d", classes.toString());
        ToolProvider.getSystemJavaCompiler()
                .getTask(null, null, diagnostics, options, null, sources(page))
                .call();
        return diagnostics.getDiagnostics().stream()
                .filter(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.ERROR)
                .map(error -> "line " + error.getLineNumber() + ": " + error.getMessage(Locale.ROOT))
                .toList();
    }

    private static List<JavaFileObject> sources(String page) throws IOException {
        String imports = imports();
        List<JavaFileObject> sources = new ArrayList<>();
        StringBuilder statements = new StringBuilder("class Page { Object run() throws Exception { if (true) {");
        for (Matcher part = GIVEN_OR_BLOCK.matcher(page); part.find(); ) {
            String code = part.group("code");
            if (code == null) {
                String given = part.group("given").replace('\n', ' ');
                statements.append("} return null; } Object run%d(%s) throws Exception { if (true) {"
                        .formatted(part.start(), given));
                continue;
            }
            int line = lineBreaks(page.substring(0, part.start("code")));
            Matcher type = TYPE.matcher(code);
            if (type.find()) {
                sources.add(source(type.group(1), imports, "\n".repeat(line) + code));
            } else {
                statements.append("\n".repeat(line - lineBreaks(statements))).append(code);
            }
        }
        sources.add(source("Page", imports, statements + "} return null; } }"));
        return sources;
    }

    /** A source file in the default package, with all its imports on its first line. */
    private static JavaFileObject source(String name, String imports, String code) {
        String ownImports = HEADER.matcher(code)
                .results()
                .map(header -> header.group().strip())
                .filter(header -> header.startsWith("import"))
                .collect(Collectors.joining());
        String body = HEADER.matcher(code).replaceAll(header -> "\n".repeat(lineBreaks(header.group())));
        return new SimpleJavaFileObject(URI.create("page:/" + name + ".java"), JavaFileObject.Kind.SOURCE) {
            @Override
            public CharSequence getCharContent(boolean ignoreEncodingErrors) {
                return imports + ownImports + body;
            }
        };
    }

    private static int lineBreaks(CharSequence text) {
        return (int) text.chars().filter(c -> c == '\n').count();
    }

    private static String imports() throws IOException {
        List<String> packages = new ArrayList<>(USUAL_PACKAGES);
        try (Stream<Path> files = Files.walk(Project.ROOT.resolve("bundles"))) {
            for (Path info :
                    files.filter(file -> file.endsWith("package-info.java")).toList()) {
                Matcher exported =
                        Pattern.compile("(?ms)^@Export.*^package ([\\w.]+);").matcher(Files.readString(info));
                if (exported.find()) {
                    packages.add(exported.group(1));
                }
            }
        }
        return packages.stream().map(name -> "import " + name + ".*;").collect(Collectors.joining());
    }
}
