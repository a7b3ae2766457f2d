package org.merit.stats.mrmc;

import org.merit.stats.Verdict;

/**
 * Tests of one method against the reference and a margin. Each one-sided test is at level {@value #LEVEL}, so all of
 * them can be read off the 95% interval. Without an interval the verdict is inconclusive and the p-values are NaN.
 *
 * @param pNonInferior one-sided, against a loss of the margin or more
 * @param pEquivalent the greater p of the two one-sided tests, against a loss and against a gain of the margin
 */
public record MarginTest(
        String candidate, String reference, double margin, Verdict verdict, double pNonInferior, double pEquivalent) {
    public static final double LEVEL = 0.025;

    /** Tests {@code difference}, where {@code positiveIsGain} says that above zero the candidate is the better. */
    public static MarginTest of(
            String candidate, String reference, double margin, Interval difference, boolean positiveIsGain) {
        if (!difference.hasLimits()) {
            return new MarginTest(candidate, reference, margin, Verdict.INCONCLUSIVE, Double.NaN, Double.NaN);
        }
        double loss = positiveIsGain ? -difference.estimate() : difference.estimate();
        double half = difference.upper() - difference.estimate();
        double againstLoss = Tails.student((margin - loss) / difference.se(), difference.df());
        double againstGain = Tails.student((margin + loss) / difference.se(), difference.df());
        Verdict verdict = Verdict.of(loss - half, loss + half, margin);
        return new MarginTest(candidate, reference, margin, verdict, againstLoss, Math.max(againstLoss, againstGain));
    }

    /** Whether the whole 95% interval lies within the margin on both sides. False means only "not shown". */
    public boolean equivalent() {
        return pEquivalent < LEVEL;
    }
}
