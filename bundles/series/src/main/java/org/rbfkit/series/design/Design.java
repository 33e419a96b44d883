package org.rbfkit.series.design;

import org.rbfkit.api.Model;

/**
 * A model that is not yet calibrated.
 *
 * @param linear the best least-squares linear model, to compare with
 * @param lost how many rows had their targets, but lags that cross a gap or a missing value
 */
public record Design(Model model, Model linear, int lost) {}
