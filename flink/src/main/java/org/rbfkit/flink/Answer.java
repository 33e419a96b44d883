package org.rbfkit.flink;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rbfkit.api.Prediction;

/**
 * What a key's model said about a row before it learned it.
 *
 * @param time the text of the row's time, if it has one
 * @param predictions one for each target
 */
public record Answer(String key, long line, @Nullable String time, List<Prediction> predictions) {}
