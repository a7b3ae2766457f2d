package org.merit.stats.mrmc;

import java.util.List;

/**
 * The parts of Gallas's variance of one method's AUC or of a difference.
 *
 * @param variance unbiased, and so at times negative
 * @param df before it is rounded down, or replaced above 50 by the normal
 * @param moments the eight class means, for one method; empty for a difference
 * @param coefficients their weights in the variance; empty for a difference
 */
public record UStatistic(
        double variance, double biasedVariance, double df, List<Double> moments, List<Double> coefficients) {}
