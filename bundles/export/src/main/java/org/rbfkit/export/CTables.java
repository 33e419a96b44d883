package org.rbfkit.export;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.rbfkit.api.Model;
import org.rbfkit.api.recipe.Bounds;
import org.rbfkit.api.recipe.Variable;
import org.rbfkit.model.Finite;
import org.rbfkit.model.Network;
import org.rbfkit.model.Statistics;

/** A model as the templates read it. Every string is C already. */
record CTables(
        String name,
        String upper,
        String strategy,
        long rows,
        String limit,
        List<Column> inputs,
        List<Column> targets,
        boolean classifies,
        String sharpness,
        List<String> features,
        List<Output> outputs,
        List<Unit> units,
        @Nullable CLags series) {

    /** An input or a target. A number has no slots. */
    record Column(
            String constant, String remark, int slots, List<Label> labels, List<String> codes, boolean category) {}

    record Label(String input, String constant, String literal, int code) {}

    record Output(String bias, String slopes, String min, String max) {}

    record Unit(String centre, String inverseWidths, String weights) {}

    static CTables of(Model model, String name) {
        CText text = new CText(name);
        boolean classifies = model.recipe().classifies();
        // The network of a stream has outputs to spare, for classes that are yet to come.
        int outputs = classifies
                ? model.recipe().targets().get(0).levels().size()
                : model.network().outputs();
        return new CTables(
                name,
                name.toUpperCase(Locale.ROOT),
                CText.remark(model.provenance().strategy()),
                model.experience().rows(),
                CText.number(Finite.LIMIT),
                columns(model.recipe().inputs(), "in", text),
                columns(model.recipe().targets(), "out", text),
                classifies,
                CText.number(model.experience().sharpness()),
                features(model),
                IntStream.range(0, outputs).mapToObj(i -> output(model, i)).toList(),
                IntStream.range(0, model.network().units())
                        .mapToObj(i -> unit(model.network(), i, outputs))
                        .toList(),
                model.recipe().series() == null ? null : CLags.of(model));
    }

    boolean hasInputs() {
        return !inputs.isEmpty();
    }

    boolean hasLabels() {
        return inputs.stream().anyMatch(Column::category);
    }

    boolean hasUnits() {
        return !units.isEmpty();
    }

    /** Whether the code needs an exponential. */
    boolean decays() {
        return classifies || hasUnits() || (series != null && series.transforms());
    }

    private static List<Column> columns(List<Variable> variables, String kind, CText text) {
        List<Column> columns = new ArrayList<>();
        for (Variable variable : variables) {
            String constant = text.constant(kind, variable.name());
            List<Label> labels = new ArrayList<>();
            for (String label : variable.levels()) {
                String group = kind.equals("in") ? "is " + CText.words(variable.name(), 16) : "class";
                labels.add(new Label(
                        constant, text.constant(group, label), CText.literal(label, variable.name()), labels.size()));
            }
            List<String> codes = variable.isCategory()
                    ? List.of()
                    : variable.missingCodes().stream().map(CText::number).toList();
            columns.add(new Column(
                    constant, CText.remark(variable.name()), variable.slots(), labels, codes, variable.isCategory()));
        }
        return columns;
    }

    private static List<String> features(Model model) {
        Statistics seen = model.experience().ground().statistics();
        return IntStream.range(0, seen.columns())
                .mapToObj(j -> CText.braced(
                        seen.mean(j), seen.min(j), seen.max(j), model.network().origin(j)))
                .toList();
    }

    private static Output output(Model model, int output) {
        Network network = model.network();
        Bounds bounds = model.recipe().classifies() ? Bounds.NONE : model.bounds(output);
        return new Output(
                CText.number(network.bias(output)),
                CText.braced(network.inputs(), j -> network.slope(output, j)),
                CText.number(bounds.min()),
                CText.number(bounds.max()));
    }

    private static Unit unit(Network network, int unit, int outputs) {
        return new Unit(
                CText.braced(network.inputs(), j -> network.centre(unit, j)),
                CText.braced(network.inputs(), j -> 1 / network.width(unit, j)),
                CText.braced(outputs, output -> network.weight(unit, output)));
    }
}
