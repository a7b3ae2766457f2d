package org.merit.stats.power;

import org.apache.commons.statistics.distribution.BinomialDistribution;
import org.merit.core.Require;

/**
 * The exact power of one reader's forced choices. Against guessing, the test is the two-sided one that rejects the
 * least likely counts. Against a margin it is one-sided, and so agrees with the Clopper-Pearson interval.
 *
 * @param chance the proportion that guessing gives, to which the effect and the margin are added
 */
public record ExactBinomial(Hypothesis hypothesis, double chance) implements PowerModel {
    public ExactBinomial {
        Require.between("The proportion correct", chance + hypothesis.effect(), 0, 1);
    }

    @Override
    public boolean jagged() {
        return true;
    }

    @Override
    public double power(int readers, int cases) {
        BinomialDistribution truth = BinomialDistribution.of(cases, chance + hypothesis.effect());
        if (hypothesis.aim() == Aim.SUPERIORITY) {
            return againstGuessing(truth, BinomialDistribution.of(cases, chance));
        }
        double level = hypothesis.alpha() / 2;
        double low = chance - hypothesis.margin();
        double high = chance + hypothesis.margin();
        int tooFew = low <= 0 ? -1 : BinomialDistribution.of(cases, low).inverseSurvivalProbability(level);
        int most = hypothesis.aim() == Aim.NON_INFERIORITY || high >= 1
                ? cases
                : BinomialDistribution.of(cases, high).inverseCumulativeProbability(level) - 1;
        return most > tooFew ? truth.probability(tooFew, most) : 0;
    }

    /** Rejects counts from both ends, the less likely first and equally likely ones together, while alpha lasts. */
    private double againstGuessing(BinomialDistribution truth, BinomialDistribution guessing) {
        int first = guessing.inverseCumulativeProbability(hypothesis.alpha() / 10);
        int last = guessing.inverseSurvivalProbability(hypothesis.alpha() / 10);
        double spent = guessing.cumulativeProbability(first - 1) + guessing.survivalProbability(last);
        while (first < last) {
            double low = guessing.probability(first);
            double high = guessing.probability(last);
            double least = Math.min(low, high) * (1 + 1e-7);
            spent += (low <= least ? low : 0) + (high <= least ? high : 0);
            if (spent > hypothesis.alpha()) {
                break;
            }
            first += low <= least ? 1 : 0;
            last -= high <= least ? 1 : 0;
        }
        return truth.cumulativeProbability(first - 1) + truth.survivalProbability(last);
    }
}
