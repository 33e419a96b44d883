package org.rbfkit.itests.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.rbfkit.itests.cli.InProcess.csv;
import static org.rbfkit.itests.cli.InProcess.piping;
import static org.rbfkit.itests.cli.InProcess.run;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FitTest {
    private static final String PLAIN =
            csv("flow,temp,y", 40, i -> i * 7 % 11 + "," + i * 3 % 7 + "," + i * 7 % 11 * 2);

    @TempDir
    Path folder;

    private Path data;
    private Path model;

    @BeforeEach
    void writeData() throws IOException {
        data = Files.writeString(folder.resolve("data.csv"), PLAIN);
        model = folder.resolve("model.json");
    }

    /** A logger's export, with 60 rows of which 3 have no target and 2 lack an input. */
    private static String export() {
        String header = "\uFEFFStation 7\r\nDate;Time;RECORD;Site;Gust;Wind;Power;;\r\n;;RN;;;m/s;kW;;";
        return csv(header, 60, FitTest::exportedRow) + ";;;;;;;;\r\n";
    }

    private static String exportedRow(int i) {
        double wind = i % 30 == 7 ? -200 : i * 7 % 19 + 0.5;
        double power = i % 20 == 3 ? -200 : i % 2 + 1.25;
        return String.format(
                Locale.GERMANY,
                "%02d/03/2024;%02d.00.00;%d;north;%d;%.1f;%.2f;;",
                12 + i / 24,
                i % 24,
                i,
                i % 5,
                wind,
                power);
    }

    @Test
    void anExportIsFittedWithNoOptionButItsTarget() {
        InProcess json = piping(export(), "fit", "-", "--target", "power", "--strategy", "rols", "--json")
                .ok();
        assertThat(json.number("rows")).isEqualTo(57);
        assertThat(json.number("skipped")).isEqualTo(3);
        assertThat(json.number("imputed")).isEqualTo(2);
        assertThat(json.number("target_mean")).isCloseTo(1.25 + 27.0 / 57, within(1e-12));
        assertThat(json.number("parameters")).isGreaterThan(json.number("units"));
        assertThat(json.out()).contains("\"inputs\" : [ \"Gust\", \"Wind\" ]", "\"split\" : \"time\"");
    }

    @Test
    void theSummaryNamesWhatWasLeftOutAndTakenAsMissing() {
        InProcess fit = piping(export(), "fit", "-", "--strategy", "rols").ok();
        assertThat(fit.out())
                .containsPattern("Left out +Date, RECORD, Site")
                .containsPattern("Taken as missing +-200")
                .containsPattern("RMSE +model +linear +mean")
                .contains("later in time");
        assertThat(fit.err()).contains("The target is 'Power'", "--keep-codes", "--decimal");
    }

    @Test
    void aFileAndAPipeGiveTheSameModelInAnyLocale() throws IOException {
        run("fit", data, "--strategy", "rols", "-o", model).ok();
        Path piped = folder.resolve("piped.json");
        Locale before = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag("tr-TR"));
        try {
            piping(PLAIN.replace(',', ';'), "fit", "-", "--strategy", "rols", "-o", piped)
                    .ok();
        } finally {
            Locale.setDefault(before);
        }
        assertThat(piped).hasSameBinaryContentAs(model);
    }

    @Test
    void testRowsAreScoredWhateverTheOrderOfTheirColumns() {
        InProcess fit = piping("Y,TEMP,flow\n6,1,3\n8,2,4\n", "fit", data, "--strategy", "rols", "--test", "-");
        assertThat(fit.ok().out()).contains("on 2 test rows");
    }

    @Test
    void noInputIsOverwrittenUnderAnyName() throws IOException {
        Path link = Files.createSymbolicLink(folder.resolve("link.csv"), data);
        run("fit", data, "-o", link).fails(2, "would overwrite the input");
        run("fit", "example:sine", "--test", link, "-o", data).fails(2, "would overwrite the input");
        assertThat(data).hasContent(PLAIN);
    }

    @Test
    void aFailedFitLeavesTheOldModel() throws IOException {
        run("fit", data, "--strategy", "rols", "-o", model).ok();
        byte[] good = Files.readAllBytes(model);
        piping("x,y\n1,2\n", "fit", "-", "--strategy", "rols", "-o", model).fails(1, "only one usable row");
        assertThat(model).hasBinaryContent(good);
        run("fit", data, "-o", folder.resolve("nowhere/model.json")).fails(1, "no folder");
    }

    @ParameterizedTest
    @CsvSource({
        "'', standard input is empty",
        "'a,y\n', header but no rows",
        "'a,y\n1,2\n', only one usable row",
        "'a,b,y\n1,2,3\n4,5\n6,7,8\n', line 3: the row has 2 cells instead of 3",
        "'x\1\2\3\4\5y', binary file",
        "'a;y\n1,234;1\n2,345;2\n3,456;3\n', --decimal",
        "'day,y\n01/02/2024,1\n02/02/2024,2\n03/02/2024,4\n', --date-order"
    })
    void badDataEndsWithItsCause(String text, String cause) {
        piping(text, "fit", "-", "--strategy", "rols").fails(1, cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    --target flw            | did you mean 'flow'?
                    --targt y               | did you mean --target?
                    --categorical tmp       | did you mean 'temp'?
                    --set colour=red        | colour
                    --set max-units=-1      | max-units
                    --seed x                | --seed
                    --bounds 5              | MIN:MAX
                    --encoding klingon      | --encoding
                    --separator ab          | one character
                    --footer -1             | --footer
                    --split sideways        | --split
                    """)
    void wrongUsageExitsWithTwo(String options, String words) {
        run((Object[]) ("fit|" + data + "|--strategy|rols|" + options.replace(' ', '|')).split("\\|"))
                .fails(2, words);
    }

    @Test
    void commandsAreListedAndAMisspeltOneIsNamed() {
        assertThat(run("--help").ok().out()).contains("fit", "predict", "--bundles");
        assertThat(run("fit", "--help").ok().out())
                .isEqualTo(run("help", "fit").out())
                .contains("--target");
        assertThat(run("--version").ok().out()).matches("rbfkit \\d.*\n");
        assertThat(run().exit()).isEqualTo(2);
        run("predcit").fails(2, "did you mean predict?");
        run("fit").fails(2, "DATA");
    }

    @Test
    void inspectShowsImportanceAndUnits() {
        double units =
                run("fit", data, "--strategy", "rols", "-o", model, "--json").number("units");
        assertThat(run("inspect", model).ok().out())
                .containsPattern("flow +(99|100)\\.\\d%")
                .contains("centre ± width");
        InProcess json = run("inspect", model, "--json").ok();
        assertThat(json.number("units")).isEqualTo(units);
        assertThat(json.number("rows")).isEqualTo(40);
        assertThat(json.out()).contains("\"strategy\" : \"rols\"", "\"inputs\" : [ \"flow\", \"temp\" ]");
        run("inspect", data).fails(1, data.toString());
    }

    @Test
    void strategiesShowsSettingsAndKernels() {
        assertThat(run("strategies").ok().out()).contains("rols (batch)", "ran-ekf (online)", "Kernels: ");
        assertThat(run("strategies", "ran-lms").ok().out()).contains("eta=").doesNotContain("rols (batch)");
        run("strategies", "magic").fails(2, "ran-ekf");
    }
}
