package org.rbfkit.series.design;

import org.rbfkit.api.Model;
import org.rbfkit.model.Network;

/**
 * A model that is not yet calibrated.
 *
 * @param linear the least-squares linear model on the same features
 * @param rows how many rows had all their lags, and were fitted
 */
public record Design(Model model, Network linear, int rows) {}
