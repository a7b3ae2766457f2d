package org.merit.stats.nogold;

import org.apache.commons.numbers.gamma.Digamma;
import org.apache.commons.numbers.gamma.LogBeta;

/** The beta distribution, with statistics ln a and ln(1 − a). */
record BetaTruth(double alpha, double beta, double logNorm) implements Truth {
    BetaTruth(double alpha, double beta) {
        this(alpha, beta, LogBeta.value(alpha, beta));
    }

    @Override
    public double shape(int index) {
        return index == 0 ? alpha : beta;
    }

    @Override
    public double mean() {
        return alpha / (alpha + beta);
    }

    @Override
    public double sd() {
        return Math.sqrt(alpha * beta / (alpha + beta + 1)) / (alpha + beta);
    }

    @Override
    public Truth reflected() {
        return new BetaTruth(shape(1), shape(0), logNorm);
    }

    @Override
    public double first(double a, double rest) {
        return Math.log(a);
    }

    @Override
    public double second(double a, double rest) {
        return Math.log(rest);
    }

    @Override
    public double logDensity(double first, double second) {
        return (alpha - 1) * first + (beta - 1) * second - logNorm;
    }

    @Override
    public Derivatives along(int coordinate, double first, double second) {
        double shape = shape(coordinate);
        double sum = alpha + beta;
        return new Derivatives(
                shape * ((coordinate == 0 ? first : second) - Digamma.value(shape) + Digamma.value(sum)),
                (coordinate == 0 ? 1 : -1) * alpha * beta / (sum * sum),
                0.5 - shape * (1 / sum + 0.5 / (sum + 1)));
    }
}
