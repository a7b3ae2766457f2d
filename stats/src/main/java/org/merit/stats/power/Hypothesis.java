package org.merit.stats.power;

import java.util.function.DoubleUnaryOperator;
import org.apache.commons.statistics.distribution.ContinuousDistribution;
import org.apache.commons.statistics.distribution.NormalDistribution;
import org.apache.commons.statistics.distribution.TDistribution;
import org.merit.core.InputException;
import org.merit.core.Numbers;
import org.merit.core.Require;
import org.merit.stats.Noncentral;

/**
 * A planned test, and the truth that is assumed for it.
 *
 * @param effect the true gain over the reference: negative for a loss
 * @param margin the greatest acceptable loss; 0 for superiority
 * @param alpha two-sided, so that each one-sided test against a margin is at half of it
 */
public record Hypothesis(Aim aim, double effect, double margin, double alpha) {
    private static final NormalDistribution NORMAL = NormalDistribution.of(0, 1);
    /** Beyond this, t and the normal give the same power to nine digits. */
    private static final double MOST_DF = 1e9;

    private static final int STEPS = 2000;

    public Hypothesis {
        Require.between("--alpha", alpha, 1e-6, 0.5);
        Require.between("--effect", effect, -100, 100);
        if (aim == Aim.SUPERIORITY) {
            if (effect == 0) {
                throw new InputException(
                        "No study can detect a difference of 0. Assume the least difference that matters,"
                                + " or give --margin to plan for non-inferiority or equivalence.");
            }
        } else if ((aim == Aim.EQUIVALENCE ? Math.abs(effect) : -effect)
                >= Require.positive("--margin", margin) * (1 - 1e-12)) {
            throw new InputException("The assumed true difference of " + Numbers.plain(effect)
                    + " is not inside the margin of " + Numbers.plain(margin) + ", so no study can show " + aim.title()
                    + ". Assume a smaller difference.");
        }
    }

    /**
     * The chance that a t test succeeds, for a normal estimate whose variance is estimated on {@code df} degrees of
     * freedom, or known if they are infinite.
     */
    public double power(double variance, double df) {
        double freedom = df > MOST_DF ? Double.POSITIVE_INFINITY : df;
        ContinuousDistribution student = df > MOST_DF ? NORMAL : TDistribution.of(df);
        double critical = student.inverseSurvivalProbability(alpha / 2);
        if (aim == Aim.SUPERIORITY) {
            double noncentrality = effect * effect / variance;
            // So far out that neither the estimate nor its standard error can stray enough.
            return noncentrality > Math.min(1e9, 200 * (1 + critical * critical))
                    ? 1
                    : Noncentral.fTail(critical * critical, 1, freedom, noncentrality);
        }
        double se = Math.sqrt(variance);
        double below = (margin + effect) / se;
        double above = aim == Aim.EQUIVALENCE ? (margin - effect) / se : Double.POSITIVE_INFINITY;
        return overStandardErrors(
                freedom,
                s -> Math.max(
                        0,
                        NORMAL.cumulativeProbability(below - critical * s)
                                - NORMAL.survivalProbability(above - critical * s)));
    }

    /** The mean of a function of s = √(chi-square/df), by the trapezoid rule in ln s. */
    private static double overStandardErrors(double df, DoubleUnaryOperator function) {
        if (Double.isInfinite(df)) {
            return function.applyAsDouble(1);
        }
        double to = 5 / Math.sqrt(df);
        double from = -to - 20 / df;
        double sum = 0;
        double weights = 0;
        for (int i = 0; i <= STEPS; i++) {
            double u = from + (to - from) * i / STEPS;
            double weight = Math.exp(df * (u - Math.expm1(2 * u) / 2));
            sum += weight * function.applyAsDouble(Math.exp(u));
            weights += weight;
        }
        return sum / weights;
    }
}
