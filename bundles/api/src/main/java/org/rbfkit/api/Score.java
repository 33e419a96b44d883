package org.rbfkit.api;

/**
 * One target's error on rows that neither fitting nor tuning saw, beside two baselines fitted on the same rows as the
 * network. An error is a root mean square; for classes, the share of wrong labels.
 *
 * @param rows how many rows were scored
 * @param model the network's error
 * @param mean the error of always answering the mean, or the commonest class
 * @param linear the error of a least-squares linear model
 */
public record Score(String target, int rows, double model, double mean, double linear) {}
