package org.rbfkit.paper;

import java.util.List;

/**
 * What one experiment showed.
 *
 * @param findings our figures, beside the published ones
 * @param claims the paper's statements in words, tested on the medians over the seeds
 * @param charts the paper's plots, redrawn
 * @param surfaces the paper's surface plots, redrawn
 * @param notes how the paper was read, where it is silent or needs a warning
 */
public record Result(
        List<Finding> findings, List<Claim> claims, List<Chart> charts, List<Surface> surfaces, List<String> notes) {
    public Result {
        findings = List.copyOf(findings);
        claims = List.copyOf(claims);
        charts = List.copyOf(charts);
        surfaces = List.copyOf(surfaces);
        notes = List.copyOf(notes);
    }

    /** A statement of the paper, and whether it is true of our runs. */
    public record Claim(String statement, boolean holds) {}

    /** The mean squared error at each rho (the outer list) and lambda, whose inverse is the paper's fitness. */
    public record Surface(String title, List<Double> rhos, List<Double> lambdas, List<List<Double>> errors) {}
}
