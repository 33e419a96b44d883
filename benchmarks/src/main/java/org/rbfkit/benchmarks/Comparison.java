package org.rbfkit.benchmarks;

import java.util.List;

/** Some work that rbfkit and its peers both do. To add rows to the table, list another in {@link Benchmarks}. */
interface Comparison {
    /** The word that picks it on the command line. */
    String name();

    /** Times both sides, after warming both up. */
    List<Ratio> measure() throws Exception;
}
