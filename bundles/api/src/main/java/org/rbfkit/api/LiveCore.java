package org.rbfkit.api;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.osgi.annotation.versioning.ProviderType;
import org.rbfkit.api.data.Row;

/**
 * What a {@link LiveModel} does with rows, without its name, locks, files or watch on the strategies: for a host that
 * keeps very many models and stores their states itself. For one thread at a time.
 *
 * <pre>{@code
 * LiveCore core = rbf.liveCore(LiveOptions.of(List.of("flow"), "quality"));
 * core.learn(row, targets, 0.9);
 * LiveCore same = rbf.liveCore(LiveOptions.DEFAULT.from(core.state()));
 * }</pre>
 */
@ProviderType
public interface LiveCore {
    /** As {@link LiveModel#learn}, with one prediction for each target. */
    List<Prediction> learn(double[] inputs, double[] targets, double level);

    /** The same for the rows of a source with these columns. */
    Function<Row, List<Prediction>> learnerOf(List<String> columnNames, String source, double level);

    /** As {@link LiveModel#use(String, Map)}. */
    void use(String strategy, Map<String, String> settings);

    Model model();

    LiveState state();
}
