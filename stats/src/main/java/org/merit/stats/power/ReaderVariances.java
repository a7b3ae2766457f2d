package org.merit.stats.power;

import org.merit.core.InputException;
import org.merit.core.Require;
import org.merit.stats.mrmc.Generalize;

/**
 * What makes the mean of readers' results vary, when all read the same cases. A reader's result is a difference
 * between two methods, or from an algorithm, or a proportion correct. For J readers and K cases its mean has variance
 * (betweenReaders + (perCase + (J − 1) shared)/K)/J, which is the model of Hillis, Obuchowski and Berbaum (2011).
 *
 * @param betweenReaders the variance of readers' true results
 * @param perCase K times the variance of one reader's result over samples of K cases
 * @param shared K times the covariance of two readers' results
 */
public record ReaderVariances(double betweenReaders, double perCase, double shared) {
    /**
     * From Obuchowski-Rockette components of two methods, found with so many cases. As in the test, a negative VarTR
     * or Cov2 − Cov3 counts as 0.
     */
    public static ReaderVariances stated(double varTR, double var, double cov1, double cov2, double cov3, int cases) {
        Require.between("--var-tr", varTR, -100, 100);
        Require.positive("--var", var);
        Require.between("--cov1", cov1, -var, var);
        Require.between("--cov2", cov2, -var, var);
        Require.between("--cov3", cov3, -var, var);
        Require.between("--pilot-cases", cases, 1, 1e9);
        double h = Math.max(0, cov2 - cov3);
        if (!(var > cov1) || h > (var - cov1) * (1 + 1e-12)) {
            throw new InputException(
                    "No study has these covariances: Var - Cov1 must be above 0 and at least Cov2 - Cov3."
                            + " Check --var, --cov1, --cov2 and --cov3.");
        }
        return new ReaderVariances(2 * Math.max(0, varTR), 2 * (var - cov1) * cases, 2 * h * cases);
    }

    /**
     * For the proportion of correct choices.
     *
     * @param readerSd the standard deviation of readers' true proportions
     * @param correlation between two readers' being right about the same case
     */
    public static ReaderVariances ofChoices(double proportion, double readerSd, double correlation) {
        double total = proportion * (1 - proportion);
        Require.between("--reader-sd", readerSd, 0, Math.sqrt(total));
        Require.between("--reader-correlation", correlation, 0, 1);
        double perCase = total - readerSd * readerSd;
        return new ReaderVariances(readerSd * readerSd, perCase, correlation * perCase);
    }

    /** The variances of a difference between results that share neither readers nor cases. */
    public ReaderVariances plus(ReaderVariances other) {
        return new ReaderVariances(
                betweenReaders + other.betweenReaders, perCase + other.perCase, shared + other.shared);
    }

    /** The variance of the readers' mean, over whatever is random. */
    public double variance(Generalize generalize, int readers, int cases) {
        double ofCases = (perCase + (readers - 1) * shared) / cases;
        double sum = switch (generalize) {
            case BOTH -> betweenReaders + ofCases;
            case CASES -> ofCases;
            case READERS -> amongReaders(cases);
        };
        return sum / readers;
    }

    /** Hillis's degrees of freedom, with the expected mean squares in place of the observed ones. */
    public double df(Generalize generalize, int readers, int cases) {
        return switch (generalize) {
            case BOTH ->
                amongReaders(cases) > 0
                        ? (readers - 1)
                                * Math.pow(readers * variance(generalize, readers, cases) / amongReaders(cases), 2)
                        : Double.POSITIVE_INFINITY;
            case CASES -> Double.POSITIVE_INFINITY;
            case READERS -> readers - 1;
        };
    }

    /** The expected sample variance of the readers' results in one study. */
    private double amongReaders(int cases) {
        return betweenReaders + Math.max(0, perCase - shared) / cases;
    }

    /** @throws InputException if nothing that is random varies, so that any study would seem to be large enough */
    public PowerModel model(Hypothesis hypothesis, Generalize generalize) {
        if (!(variance(generalize, 2, 1) > 1e-15)) {
            throw new InputException("The results do not vary with " + generalize.title()
                    + ", so no study can be sized from them. Use a larger pilot, or state the variances.");
        }
        return (readers, cases) ->
                hypothesis.power(variance(generalize, readers, cases), df(generalize, readers, cases));
    }
}
