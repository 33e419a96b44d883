package org.rbfkit.model.stream;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.rbfkit.model.NetworkView;
import org.rbfkit.model.Samples;

/** Lays numbers and arrays end to end in one array of a learner's state, for an {@link Unpacker} to read. */
public final class Packer {
    private final DoubleStream.Builder values = DoubleStream.builder();

    public Packer number(double value) {
        values.add(value);
        return this;
    }

    public Packer whole(long value) {
        return number((double) value);
    }

    public Packer flag(boolean value) {
        return number(value ? 1 : 0);
    }

    /** Adds an array with its length. */
    public Packer array(double[] array) {
        return array(array, array.length);
    }

    /** Adds the start of an array with its length. */
    public Packer array(double[] array, int length) {
        number(length);
        Arrays.stream(array, 0, length).forEach(values);
        return this;
    }

    /** Adds the first rows of a matrix. */
    public Packer rows(double[][] matrix, int count) {
        number(count);
        Arrays.stream(matrix, 0, count).forEach(this::array);
        return this;
    }

    public Packer samples(Samples samples) {
        number(samples.rows()).number(samples.outputs());
        IntStream.range(0, samples.rows()).forEach(row -> array(samples.input(row)));
        IntStream.range(0, samples.outputs()).forEach(output -> array(samples.target(output)));
        return this;
    }

    /** Adds every bit of a network. */
    public Packer network(NetworkView network) {
        int inputs = network.inputs();
        int outputs = network.outputs();
        number(inputs).number(outputs).number(network.units());
        each(inputs, network::origin).each(outputs, network::bias);
        each(outputs * inputs, i -> network.slope(i / inputs, i % inputs));
        IntStream.range(0, network.units()).forEach(unit -> {
            each(inputs, j -> network.centre(unit, j));
            each(inputs, j -> network.width(unit, j));
            each(outputs, output -> network.weight(unit, output));
        });
        return this;
    }

    private Packer each(int length, IntToDoubleFunction element) {
        return array(IntStream.range(0, length).mapToDouble(element).toArray());
    }

    /** Everything added. Ends the packer's use. */
    public double[] toArray() {
        return values.build().toArray();
    }
}
