package org.rbfkit.datasets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.rbfkit.datasets.Reading.both;
import static org.rbfkit.datasets.Reading.rows;
import static org.rbfkit.datasets.Reading.shown;
import static org.rbfkit.datasets.Reading.table;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.rbfkit.model.RbfException;

class ArffTest {
    private static final String HEADER = """
            % A comment
            @RELATION plant

            @attribute 'flow rate' REAL % another
            @attribute grade{1,'two words',"it\\'s"}
            @Attribute at date "yyyy-MM-dd HH"
            @attribute y\tinteger
            @data
            """;

    @Test
    void denseRowsFollowTheDeclaredKinds() {
        assertThat(both(HEADER + "1.5, 1, '2024-03-15 07', 3\n% gap\n\n?,'it\\'s',?,4,{2}\n2,\"a, b\",?,?\n"))
                .containsExactly(
                        "flow rate|grade|at|y", "1.5|'1'|2024-03-15T07:00:00Z|3", "_|'it's'|_|4", "2|'a, b'|_|_");
    }

    @Test
    void aSparseRowLeavesOutZerosAndFirstLabels() {
        assertThat(both(HEADER + "{1 'two words', 3 7}\n{}\n")).endsWith("0|'two words'|_|7", "0|'1'|_|0");
    }

    @ParameterizedTest
    @ValueSource(strings = {"1,2", "1,1,?,3,4", "{9 1}", "{0 1", "1,'open,?,3"})
    void aBadRowKeepsItsPlace(String row) {
        assertThat(shown(rows(HEADER + row + "\n1,1,?,2\n"))).endsWith("!|!|!|!", "1|'1'|_|2");
    }

    @ParameterizedTest
    @CsvSource({
        "'@relation r\n@attribute x numeric\n', no @data",
        "'@relation r\n@data\n1\n', line 2: expected @attribute",
        "'@relation r\n@attribute x relational\n', relational",
        "'@attribute x real\n@attribute x real\n', name of its own",
        "'@attribute x real\n@data\n', no rows"
    })
    void aBadHeaderIsNamed(String text, String cause) {
        assertThatThrownBy(() -> table(text)).isInstanceOf(RbfException.class).hasMessageContaining(cause);
    }
}
