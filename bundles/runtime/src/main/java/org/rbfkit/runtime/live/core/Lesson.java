package org.rbfkit.runtime.live.core;

import org.rbfkit.api.recipe.Recipe;
import org.rbfkit.model.stream.Packer;
import org.rbfkit.model.stream.Unpacker;

/**
 * What a learner is to be taught.
 *
 * @param features NaN for each that is to be imputed
 * @param predicted the outputs to score, NaN if there were none; or {@link #NOW}
 */
@SuppressWarnings("ArrayRecordComponent") // Made for each row, and never compared.
record Lesson(double[] features, double[] outputs, double[] predicted) {
    /** Scores the network as it is just before it learns the lesson, however long that waits in a queue. */
    static final double[] NOW = {};

    void pack(Packer packer) {
        packer.array(features).array(outputs).array(predicted);
    }

    static Lesson unpack(Unpacker unpacker, Recipe recipe) {
        return new Lesson(unpacker.array(recipe.features()), unpacker.array(recipe.outputs()), unpacker.array());
    }
}
