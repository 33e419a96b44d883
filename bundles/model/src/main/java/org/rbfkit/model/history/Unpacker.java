package org.rbfkit.model.history;

import java.util.Arrays;
import org.rbfkit.model.Network;
import org.rbfkit.model.NetworkDraft;
import org.rbfkit.model.RbfException;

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
