package org.rbfkit.model.stream;

import java.util.Arrays;
import java.util.stream.Stream;
import org.rbfkit.model.Network;
import org.rbfkit.model.NetworkDraft;
import org.rbfkit.model.RbfException;
import org.rbfkit.model.Samples;

/** Reads what a {@link Packer} wrote, in the same order. Every array is a copy. */
public final class Unpacker {
    private final double[] values;
    private int at;

    public Unpacker(double[] values) {
        this.values = values;
    }

    public double number() {
        require(at < values.length);
        return values[at++];
    }

    public long whole() {
        return (long) number();
    }

    public boolean flag() {
        return number() != 0;
    }

    /** A whole number that is not negative. */
    public int count() {
        double value = number();
        require(value >= 0 && value == (int) value);
        return (int) value;
    }

    public double[] array() {
        int length = count();
        require(length <= values.length - at);
        at += length;
        return Arrays.copyOfRange(values, at - length, at);
    }

    /** An array that must have this length. */
    public double[] array(int length) {
        double[] array = array();
        require(array.length == length);
        return array;
    }

    /** Reads an array into one of the same length. */
    public Unpacker fill(double[] array) {
        System.arraycopy(array(array.length), 0, array, 0, array.length);
        return this;
    }

    /** Reads the first rows of a matrix. */
    public Unpacker fillRows(double[][] matrix) {
        int count = count();
        require(count <= matrix.length);
        Arrays.stream(matrix, 0, count).forEach(this::fill);
        return this;
    }

    public Samples samples() {
        int rows = count();
        int outputs = count();
        double[][] x = Stream.generate(this::array).limit(rows).toArray(double[][]::new);
        return Samples.of(x, Stream.generate(this::array).limit(outputs).toArray(double[][]::new));
    }

    public Network network() {
        int inputs = count();
        int outputs = count();
        int units = count();
        double[] origin = array(inputs);
        double[] biases = array(outputs);
        double[] slopes = array(outputs * inputs);
        NetworkDraft draft = new NetworkDraft(inputs, outputs);
        for (int i = 0; i < slopes.length; i++) {
            draft.setOrigin(i % inputs, origin[i % inputs]);
            draft.setBias(i / inputs, biases[i / inputs]);
            draft.setSlope(i / inputs, i % inputs, slopes[i]);
        }
        for (int unit = 0; unit < units; unit++) {
            draft.addUnit(array(inputs), array(inputs), array(outputs));
        }
        return draft.toNetwork();
    }

    private static void require(boolean fits) {
        if (!fits) {
            throw new RbfException("The learner's saved state is damaged: its arrays do not fit each other.");
        }
    }
}
