package org.merit.stats.power;

import java.util.function.DoubleUnaryOperator;
import org.apache.commons.statistics.distribution.NormalDistribution;

/** The power of a study without readers, as a function of its size, which need not be a whole number. */
public final class PatientPower {
    private static final double MOST = 1e12;

    private final Hypothesis hypothesis;
    private final DoubleUnaryOperator variance;
    private final boolean student;

    private PatientPower(Hypothesis hypothesis, DoubleUnaryOperator variance, boolean student) {
        this.hypothesis = hypothesis;
        this.variance = variance;
        this.student = student;
    }

    /** By events, for an effect of ln HR: the variance is 1/(q(1 − q) events) (Schoenfeld), with a share q in one group. */
    public static PatientPower logRank(Hypothesis hypothesis, double share) {
        return new PatientPower(hypothesis, events -> 1 / (share * (1 - share) * events), false);
    }

    /** By events, for an effect of ln HR per SD: 1/((1 − R²) events) (Hsieh and Lavori), with R² on the other covariates. */
    public static PatientPower cox(Hypothesis hypothesis, double rSquared) {
        return new PatientPower(hypothesis, events -> 1 / ((1 - rSquared) * events), false);
    }

    /** By patients, for any paired difference whose variance falls as one over their number. */
    public static PatientPower fromPilot(Hypothesis hypothesis, double se, int patients) {
        return new PatientPower(hypothesis, size -> se * se * patients / size, false);
    }

    /** By pairs, for an effect in SDs of the differences, from the noncentral t. */
    public static PatientPower pairedT(Hypothesis hypothesis) {
        return new PatientPower(hypothesis, size -> 1 / size, true);
    }

    /** By patients, for two AUCs on the same ones: V₁ + V₂ − 2ρ√(V₁V₂), where the second is {@code auc} plus the effect. */
    public static PatientPower pairedAuc(Hypothesis hypothesis, double auc, double prevalence, double correlation) {
        return new PatientPower(
                hypothesis,
                size -> {
                    double positives = Math.max(1, size * prevalence);
                    double negatives = Math.max(1, size * (1 - prevalence));
                    double first = hanleyMcNeil(auc, positives, negatives);
                    double second = hanleyMcNeil(auc + hypothesis.effect(), positives, negatives);
                    return first + second - 2 * correlation * Math.sqrt(first * second);
                },
                false);
    }

    /** The variance of an AUC, were the scores exponential (Hanley and McNeil, Radiology 1982; 143:29). */
    public static double hanleyMcNeil(double auc, double positives, double negatives) {
        double square = auc * auc;
        return (auc
                        - square
                        + (positives - 1) * (auc / (2 - auc) - square)
                        + (negatives - 1) * (2 * square / (1 + auc) - square))
                / (positives * negatives);
    }

    /** Whether the power holds for small sizes too. */
    public boolean isExact() {
        return student;
    }

    public double power(double size) {
        return hypothesis.power(variance.applyAsDouble(size), student ? size - 1 : Double.POSITIVE_INFINITY);
    }

    /**
     * The size, before rounding up, that has a power; infinite beyond 10¹². For a normal test of a difference it is
     * the textbook one, at which the effect is z(1 − α/2) + z(power) standard errors.
     */
    public double needed(double target) {
        NormalDistribution normal = NormalDistribution.of(0, 1);
        double z =
                normal.inverseSurvivalProbability(hypothesis.alpha() / 2) + normal.inverseCumulativeProbability(target);
        boolean textbook = !student && hypothesis.aim() == Aim.SUPERIORITY;
        double low = student ? 2 : 0;
        double high = MOST;
        for (int halvings = 0; halvings < 90; halvings++) {
            double size = (low + high) / 2;
            if (textbook
                    ? Math.abs(hypothesis.effect()) >= z * Math.sqrt(variance.applyAsDouble(size))
                    : power(size) >= target) {
                high = size;
            } else {
                low = size;
            }
        }
        return high == MOST ? Double.POSITIVE_INFINITY : high;
    }
}
