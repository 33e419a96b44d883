package org.rbfkit.itests.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.rbfkit.cli.Cli;

/** One run of the command line on this class path, which is much quicker than a process. */
record InProcess(int exit, String out, String err) {
    static InProcess run(Object... arguments) {
        return piping("", arguments);
    }

    static InProcess piping(String input, Object... arguments) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int exit = new Cli(new ByteArrayInputStream(input.getBytes(UTF_8)), out, err)
                .applyAsInt(Arrays.stream(arguments).map(String::valueOf).toArray(String[]::new));
        return new InProcess(exit, out.toString(UTF_8), err.toString(UTF_8));
    }

    /** A header and numbered rows. */
    static String csv(String header, int rows, IntFunction<String> row) {
        return IntStream.range(0, rows).mapToObj(row).collect(Collectors.joining("\n", header + "\n", "\n"));
    }

    InProcess ok() {
        assertThat(exit).as(err).isZero();
        return this;
    }

    /** Asserts a failure: this exit code, no output, and a last line of standard error that has these words. */
    void fails(int code, String... words) {
        assertThat(exit).as(err).isEqualTo(code);
        assertThat(out).isEmpty();
        assertThat(err).doesNotContain("Exception", "\tat ");
        assertThat(err.lines()).last().asString().startsWith("rbfkit: ").contains(words);
    }

    /** A column of the output, whose cells must hold no commas. */
    List<String> column(String name) {
        int index = List.of(out.lines().findFirst().orElseThrow().split(",")).indexOf(name);
        return out.lines().skip(1).map(line -> line.split(",", -1)[index]).toList();
    }

    /** A number that the JSON output holds under this name first. */
    double number(String name) {
        return Double.parseDouble(out.split('"' + name + "\" : ", 2)[1].split("[,\\s]", 2)[0]);
    }
}
