package org.rbfkit.report.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;

class PageTest {
    /** A page with the text in every place that takes one. */
    private static String page(String text) {
        Bars bars = Bars.of(text, Map.of(text, 1.0), value -> text, 1);
        Plot<Double> plot = Plot.of(List.of(1.0), x -> x, Axis.named(text, List.of(text)), Axis.of(text))
                .add(text, Plot.Style.LINE, Plot.INK, x -> x)
                .mark(1, text);
        Grid grid = new Grid(List.of(text), List.of(List.of(Grid.Cell.of(text))), true);
        Card.Size size = Card.Size.FULL;
        return new Page(text, text)
                .verdict(new Verdict(Tone.GOOD, text, text, List.of(bars)))
                .fact(text, text)
                .section(
                        text,
                        List.of(
                                Card.of(size, text, text, plot),
                                Card.of(size, text, text, bars),
                                Card.of(size, text, text, grid)))
                .notes(List.of(text))
                .html();
    }

    private static String markup(String html) {
        return html.replaceAll("[^<>\"']+", "");
    }

    @Property(tries = 40, seed = "1")
    void textAddsNoMarkup(
            @ForAll @StringLength(min = 1, max = 12) @Chars({'<', '>', '"', '\'', '&', '/', '\\', '{', '}', '\n', 'a'})
                    String text) {
        assertThat(markup(page(text))).isEqualTo(markup(page("plain")));
    }

    @Test
    void numbersKeepTheDigitsThatTellThemApart() {
        Plot<Double> plot = Plot.of(List.of(1.7e12 + 2.5, 1.7e12 + 1.5, Double.NaN), x -> x, Axis.of("x"), Axis.of("y"))
                .add("y", Plot.Style.LINE, Plot.INK, x -> x > 1.7e12 + 2 ? Double.POSITIVE_INFINITY : 1234567);
        assertThat(plot.json()).contains("[1700000000001.5,1700000000002.5]", "[1234567,null]");
    }
}
