package org.rbfkit.itests.live;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.rbfkit.api.LiveFeed;
import org.rbfkit.api.LiveModel;
import org.rbfkit.api.LiveOptions;
import org.rbfkit.api.Prediction;
import org.rbfkit.api.Status;
import org.rbfkit.api.data.RowSource;
import org.rbfkit.api.data.Table;
import org.rbfkit.datasets.DataReader;
import org.rbfkit.datasets.ReadOptions;

/** A seeded plant with two inputs, as arrays and as CSV. */
final class Rows {
    static final List<String> INPUTS = List.of("a", "b");

    private Rows() {}

    static LiveOptions options(String strategy) {
        return LiveOptions.of(INPUTS, "y").withStrategy(strategy);
    }

    static double[] x(int row) {
        SplittableRandom random = new SplittableRandom(row);
        return new double[] {random.nextDouble(-2, 2), random.nextDouble(100, 101)};
    }

    static double y(int row) {
        double[] x = x(row);
        return Math.sin(2 * x[0]) + x[1] + 0.05 * new SplittableRandom(-row).nextGaussian();
    }

    static List<Prediction> learn(LiveModel model, int from, int to) {
        return IntStream.range(from, to)
                .mapToObj(row -> model.learn(x(row), y(row)))
                .toList();
    }

    static String line(int row) {
        return x(row)[0] + "," + x(row)[1] + "," + y(row) + "\n";
    }

    static String lines(int from, int to) {
        return IntStream.range(from, to).mapToObj(Rows::line).collect(Collectors.joining());
    }

    static String csv(int from, int to) {
        return "a,b,y\n" + lines(from, to);
    }

    static Table table(String csv) {
        return DataReader.create().table(bytes(csv), "rows", ReadOptions.DEFAULT);
    }

    static RowSource source(String csv) {
        return DataReader.create().rows(bytes(csv), "rows", ReadOptions.DEFAULT);
    }

    /** The first target's answers. */
    static List<Prediction> run(LiveFeed feed) {
        List<Prediction> answers = new ArrayList<>();
        feed.run(0.9, (row, predictions) -> answers.add(predictions.get(0)));
        return answers;
    }

    static long count(List<Prediction> answers, Status status) {
        return answers.stream().filter(answer -> answer.status() == status).count();
    }

    private static InputStream bytes(String text) {
        return new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8));
    }
}
