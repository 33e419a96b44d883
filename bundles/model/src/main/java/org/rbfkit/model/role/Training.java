package org.rbfkit.model.role;

/**
 * The plan of a {@link Refiner#train stochastic training}. The last two are precisions of Gaussian priors; they are
 * weighed against the noise, which training estimates as it goes.
 *
 * @param steps how many steps to take
 * @param batch the rows in each step
 * @param rate the largest step, such as 0.03; it falls to zero towards the end
 * @param outlier how many deviations of the noise an error may count for
 * @param smallWeights pulls the weights towards zero
 * @param alikeWidths pulls the logarithms of the units' widths along each input together
 */
public record Training(int steps, int batch, double rate, double outlier, double smallWeights, double alikeWidths) {}
