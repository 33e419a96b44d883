package org.rbfkit.export;

import com.samskivert.mustache.Mustache;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.rbfkit.api.Model;
import org.rbfkit.api.data.Figures;
import org.rbfkit.api.data.Names;
import org.rbfkit.api.io.AtomicFile;
import org.rbfkit.model.Network;
import org.rbfkit.model.RbfException;
import org.rbfkit.model.Scaling;
import org.rbfkit.model.Statistics;
import org.rbfkit.model.UsageException;

/**
 * A model as one C99 file that calls no library.
 *
 * <pre>{@code
 * CSource.of(model, "pump").write(Path.of("pump.c"));     // declares pump_predict
 * }</pre>
 */
public final class CSource {
    /** The name of a model whose file suggests none. */
    public static final String DEFAULT_NAME = "model";

    private static final int LONGEST_NAME = 24;

    /** The share of a target's spread within which C and Java are expected to agree. */
    private static final double AGREEMENT = 1e-9;

    private final String text;
    private final List<String> notes;

    private CSource(String text, List<String> notes) {
        this.text = text;
        this.notes = notes;
    }

    /**
     * The source of a model.
     *
     * @param name begins every name in the file, so that several models can share a program
     * @throws RbfException if a part of the model cannot be exported; it names that part
     */
    public static CSource of(Model model, String name) {
        if (!isName(name)) {
            throw new UsageException("The name " + Names.quote(name) + " does not suit C. Take up to " + LONGEST_NAME
                    + " ASCII letters, digits and underscores, beginning with a letter.");
        }
        if (model.experience().rows() == 0) {
            throw new RbfException("Cannot export a model that has learned no rows.");
        }
        // Of a direct forecast, predict uses only the first step.
        CTables tables = CTables.of(model.recursive(), name);
        Mustache.Compiler templates = Mustache.compiler().escapeHTML(false).withLoader(CSource::template);
        return new CSource(templates.loadTemplate("model").execute(tables), cancellation(model));
    }

    /** Huge weights that cancel magnify the last bit of each exponential, in any language. */
    private static List<String> cancellation(Model model) {
        Network network = model.network();
        Statistics targets = model.experience().targets();
        double worst = 0;
        for (int output = 0; output < targets.columns(); output++) {
            double weights = 0;
            for (int unit = 0; unit < network.units(); unit++) {
                weights += Math.abs(network.weight(unit, output));
            }
            worst = Math.max(worst, Math.ulp(1.0) * weights / Scaling.scale(targets, output));
        }
        return worst <= AGREEMENT
                ? List.of()
                : List.of("The network's weights nearly cancel, so rounding alone may move its answers by "
                        + Figures.figure(worst) + " of the target's spread. A regularised fit avoids that.");
    }

    private static Reader template(String name) {
        return new InputStreamReader(
                Objects.requireNonNull(CSource.class.getResourceAsStream(name + ".c.mustache")),
                StandardCharsets.UTF_8);
    }

    /** The name that a file suggests: {@code feed_pump} for {@code Feed pump.c}. */
    public static String nameFor(Path file) {
        String stem = String.valueOf(file.getFileName()).replaceFirst("\\.[^.]*$", "");
        String name = CText.words(stem, LONGEST_NAME).toLowerCase(Locale.ROOT);
        return isName(name) ? name : DEFAULT_NAME;
    }

    private static boolean isName(String name) {
        return name.length() <= LONGEST_NAME && name.matches("[A-Za-z][A-Za-z0-9_]*");
    }

    public String text() {
        return text;
    }

    /** What the user should know about the source, as sentences. */
    public List<String> notes() {
        return notes;
    }

    /** Replaces the file atomically. */
    public void write(Path file) {
        AtomicFile.write(file, out -> out.write(text.getBytes(StandardCharsets.US_ASCII)));
    }
}
