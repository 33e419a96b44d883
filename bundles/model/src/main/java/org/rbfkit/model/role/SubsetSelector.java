package org.rbfkit.model.role;

import java.util.List;
import org.osgi.annotation.versioning.ConsumerType;
import org.rbfkit.model.Network;
import org.rbfkit.model.Samples;
import org.rbfkit.model.strategy.Context;
import org.rbfkit.model.strategy.Role;

/**
 * Picks a network's units one by one from candidates, by regularised orthogonal least squares.
 *
 * <pre>{@code
 * SubsetSelector.Pool pool = selector.pool(rows.sample(2000, seed), context);
 * SubsetSelector.Candidates candidates = pool.withRho(pool.meanSquaredDistance());
 * Network chosen = candidates.select(rule).network();
 * Network network = selector.solve(chosen, rows, rule, context);
 * }</pre>
 *
 * <p>It takes the numbers as they come, so the caller scales them. Pools and candidates are immutable and safe from
 * any thread.
 */
@ConsumerType
public interface SubsetSelector extends Role {
    /** The distances between all these rows, which take {@code 4·rows²} bytes. */
    Pool pool(Samples samples, Context context);

    /** The units of a network as candidates for these rows, which take {@code 8·rows·units} bytes. */
    Candidates candidates(Network units, Samples samples, Context context);

    /** The same units with weights solved in one pass over any number of rows, by the rule's bias and lambda. */
    Network solve(Network units, Samples samples, SelectionRule rule, Context context);

    /** Rows whose distances are known. */
    @ConsumerType
    interface Pool {
        /** The scale on which to look for rho. Positive, even if all rows are alike. */
        double meanSquaredDistance();

        /** The candidates {@code exp(−‖x − row‖²/rho)}, one on each row. They take as much memory as the pool, and up to three times that with what their selections share. */
        Candidates withRho(double rho);
    }

    /** Units whose responses to the rows are known. */
    @ConsumerType
    interface Candidates {
        Selection select(SelectionRule rule);
    }

    /**
     * What a selection found.
     *
     * @param network the chosen units in the order chosen, with their weights
     * @param chosen their indices among the candidates
     * @param lambda the regularisation used
     */
    record Selection(Network network, List<Integer> chosen, double lambda) {
        public Selection {
            chosen = List.copyOf(chosen);
        }
    }
}
