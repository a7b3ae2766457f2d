package org.merit.stats.nogold.verdict;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.merit.stats.nogold.Fit;
import org.merit.stats.nogold.Readings;

/**
 * The tests of the model. All count a patient once, however many cases they give.
 *
 * @param moments one for each of three methods, otherwise empty
 * @param relations under the fit with independent noise
 * @param covariance whether independent noise reproduces the covariances; null under four methods
 * @param correlation independent against correlated noise, by likelihood ratio; null without the correlated fit
 */
public record Checks(
        int patients,
        Linearity linearity,
        List<Moments> moments,
        List<Relation> relations,
        @Nullable Check covariance,
        @Nullable Check correlation,
        Normality normality,
        NoiseShape noise) {
    /** The p below which normality, linearity, even noise, normal noise or the covariances count as rejected. */
    public static final double LEVEL = 0.01;

    /**
     * The same for the likelihood ratio of correlated to independent noise. Its χ² p is too small where the truth has
     * a sharp edge, which a correlated fit can line up with: in 200 patients a nominal 5% is about 20%.
     */
    public static final double CORRELATION_LEVEL = 0.001;

    /** A p below this is a hint, enough to choose between two readings of the data but not to reject one. */
    static final double HINT = 0.05;

    public static Checks of(Readings readings, Fit independent, @Nullable Fit correlated) {
        Columns columns = new Columns(readings);
        int methods = columns.methods();
        Normality normality = Normality.of(columns);
        double effect = designEffect(columns, independent);
        Check covariance = null;
        if (methods > 3) {
            double gap = Covariances.fitted(independent, methods).discrepancy(Covariances.observed(readings));
            covariance = Check.chiSquared(columns.cases() * gap / effect, methods * (methods - 3) / 2);
        }
        Check correlation = null;
        if (correlated != null) {
            double gain = Math.max(0, correlated.logLikelihood() - independent.logLikelihood());
            correlation = Check.chiSquared(2 * gain / effect, methods * (methods - 1) / 2);
        }
        return new Checks(
                columns.patients().count(),
                Linearity.of(columns),
                Moments.of(columns),
                Relation.all(readings, independent),
                covariance,
                correlation,
                normality,
                NoiseShape.of(columns, correlated != null && normality.test().p() < LEVEL ? correlated : independent));
    }

    /** A first-order correction of the likelihood ratios: the mean design effect of the terms that drive them. */
    private static double designEffect(Columns columns, Fit fit) {
        double[] square = Vectors.centred(Vectors.times(columns.component(), columns.component()));
        double products = 0;
        double bends = 0;
        for (int k = 0; k < columns.methods(); k++) {
            int method = k;
            double[] residual = Vectors.of(columns.cases(), i -> fit.residual(i, method));
            products += columns.patients().designEffect(Vectors.times(residual, residual));
            bends += columns.patients().designEffect(Vectors.times(residual, square));
        }
        return Math.max(products, bends) / columns.methods();
    }

    /** Whether the true values are far enough from normal for their shape to tell truth from shared noise. */
    public boolean shapeIdentifies() {
        return normality.test().p() < LEVEL;
    }

    /** Whether the data speak against independent noise. */
    public boolean sharedNoise() {
        return (correlation != null && correlation.p() < CORRELATION_LEVEL)
                || (covariance != null && covariance.p() < LEVEL);
    }

    boolean hintsAtSharedNoise() {
        return sharedNoise() || (correlation != null && correlation.p() < HINT);
    }

    /**
     * Whether shared noise accounts for a failed linearity test: it gains more likelihood than the curve's statistic,
     * and leaves no curve behind.
     */
    public boolean sharedNoiseExplainsBend() {
        return shapeIdentifies()
                && correlation != null
                && correlation.statistic() - correlation.df() > linearity.largestSquare()
                && noise.curve().p() >= HINT;
    }

    /** Whether the methods are not linear in each other, after allowing for shared noise. */
    public boolean curved() {
        return (linearity.p() < LEVEL && !sharedNoiseExplainsBend())
                || (shapeIdentifies() && hintsAtSharedNoise() && noise.curve().p() < LEVEL);
    }
}
