package org.rbfkit.krls;

import java.util.Arrays;
import java.util.OptionalDouble;
import org.rbfkit.model.stream.Packer;
import org.rbfkit.model.stream.Unpacker;

/** What stays fixed while a {@link KernelFilter} runs, and can be tuned between runs. Immutable. */
final class Design {
    /**
     * What is not tuned.
     *
     * @param units the most centres
     * @param linear whether there are a constant and slopes
     * @param keep the forgetting factor; empty to mix beliefs that drift at several rates
     */
    record Frame(int units, boolean linear, OptionalDouble keep) {
        static Frame restore(Unpacker saved) {
            return new Frame(
                    saved.count(), saved.flag(), Arrays.stream(saved.array()).findFirst());
        }

        void save(Packer out) {
            out.number(units).flag(linear).array(keep.stream().toArray());
        }
    }

    static final double USUAL_WIDTH = 2;
    static final double USUAL_NOISE = 0.02;

    private final double width;
    private final double noise;
    private final double[] relevance;

    private Design(double width, double noise, double[] relevance) {
        this.width = width;
        this.noise = noise;
        this.relevance = relevance;
    }

    /** The inverse of {@link #toArray}; if that is empty, a design that suits most standardised rows. */
    static Design fromArray(double[] values, int inputs) {
        if (values.length == 0) {
            double[] equal = new double[inputs];
            Arrays.fill(equal, 1.0 / inputs);
            return new Design(USUAL_WIDTH, USUAL_NOISE, equal);
        }
        Unpacker saved = new Unpacker(values);
        return new Design(saved.number(), saved.number(), saved.array(inputs));
    }

    double[] toArray() {
        return new Packer().number(width).number(noise).array(relevance).toArray();
    }

    /** The width as a root mean square over the standardised inputs. */
    double width() {
        return width;
    }

    /** The width along one input, in its standard deviations. */
    double width(int input) {
        return width / Math.sqrt(relevance[input]);
    }

    /** The variance of the noise over that of the signal. */
    double noise() {
        return noise;
    }

    /** Whether some input has less than a quarter of an equal share. */
    boolean ignoresAnInput() {
        return Arrays.stream(relevance).anyMatch(share -> 4 * share * relevance.length < 1);
    }

    Design with(double newWidth, double newNoise) {
        return new Design(newWidth, newNoise, relevance);
    }

    /** The same design with each input's positive share of the squared distance. */
    Design withRelevance(double[] shares) {
        return new Design(width, noise, shares.clone());
    }
}
