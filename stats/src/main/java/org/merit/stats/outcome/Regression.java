package org.merit.stats.outcome;

import java.util.List;
import org.apache.commons.statistics.distribution.ChiSquaredDistribution;

/**
 * A fitted linear predictor, Σ coefficient × (x − mean), with a term for each column.
 *
 * @param logLikelihood at the fit, without any penalty
 * @param nullLogLikelihood with every coefficient at zero
 * @param scoreChiSquare U'I⁻¹U with every coefficient at zero, where I includes any penalty
 * @param separated the columns order the outcomes perfectly, at least in part, so that the likelihood has no maximum.
 *     The predictor still ranks cases, but its scale is arbitrary and no term has a standard error
 */
public record Regression(
        List<Term> terms, double logLikelihood, double nullLogLikelihood, double scoreChiSquare, boolean separated) {
    public Regression {
        terms = List.copyOf(terms);
    }

    /**
     * One column's part, in that column's own units.
     *
     * @param se from the inverse of the information, with any penalty
     * @param collinear the column is constant or a combination of earlier ones, and was left out: its coefficient is 0
     */
    public record Term(double coefficient, double se, double mean, double sd, boolean collinear) {}

    public double[] coefficients() {
        return terms.stream().mapToDouble(Term::coefficient).toArray();
    }

    public double[] means() {
        return terms.stream().mapToDouble(Term::mean).toArray();
    }

    /** The centred linear predictor of one case. */
    public double predictor(double... x) {
        double sum = 0;
        for (int j = 0; j < x.length; j++) {
            sum += terms.get(j).coefficient() * (x[j] - terms.get(j).mean());
        }
        return sum;
    }

    public double likelihoodRatio() {
        return Math.max(0, 2 * (logLikelihood - nullLogLikelihood));
    }

    /** The p of the likelihood ratio of an unpenalised fit; NaN if every column was left out. */
    public double p() {
        long df = terms.stream().filter(term -> !term.collinear()).count();
        return df == 0 ? Double.NaN : ChiSquaredDistribution.of((double) df).survivalProbability(likelihoodRatio());
    }
}
