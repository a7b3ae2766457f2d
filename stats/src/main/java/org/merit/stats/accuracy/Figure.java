package org.merit.stats.accuracy;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.merit.stats.Estimate;

/**
 * A figure of merit for measurement. Each is a mean over patients of the mean over their lesions, or the root of one.
 * Below, a lesion has the true value a and k measurements with mean ȳ and variance s². Ratios are fractions.
 */
public enum Figure {
    /** The mean of ȳ − a, with a t interval. */
    ENSEMBLE_BIAS,
    /** The mean of (ȳ − a) / a, with a t interval. */
    RELATIVE_BIAS,
    /** The mean of s², weighted by k − 1, with the interval of {@link VarianceInterval}. */
    VARIANCE,
    /** The within-subject standard deviation: the root of {@link #VARIANCE}. */
    WSD,
    /** The repeatability coefficient, 1.96 √2 wSD: 95% of test-retest differences are smaller. */
    RC,
    /** The within-subject coefficient of variation: as {@link #WSD}, from (s / ȳ)². */
    WCV,
    /** The ensemble mean squared error, with a t interval that is cut at zero. It is rough, as squares are skewed. */
    EMSE,
    /** The root of the mean of MSE / a², with the roots of that mean's t interval. */
    NORMALISED_RMSE;

    static final double RC_PER_WSD = 1.96 * Math.sqrt(2);

    /** The name in tables, such as {@code ensemble_bias}. */
    public String text() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Whether the figure is a fraction, and not in the unit of the measurements. */
    public boolean isRelative() {
        return this == RELATIVE_BIAS || this == WCV || this == NORMALISED_RMSE;
    }

    /** Whether the figure has a sign. The others are never negative. For all, nearer to zero is better. */
    public boolean isBias() {
        return this == ENSEMBLE_BIAS || this == RELATIVE_BIAS;
    }

    /** Whether it rests on the spread between repeats alone. */
    public boolean isPrecision() {
        return this == VARIANCE || this == WSD || this == RC || this == WCV;
    }

    /** The figure over these lesions, leaving out those with too few measurements. */
    public Estimate estimate(List<Repeats> lesions) {
        List<Repeats> used = lesions.stream().filter(this::canUse).toList();
        Optional<String> obstacle = obstacle(used, lesions);
        if (obstacle.isPresent()) {
            return Estimate.undefined(obstacle.get());
        }
        PatientMeans means = means(used);
        Estimate mean = Estimate.student(means.mean(), means.standardError(means::meanWithout), means.patients());
        if (isPrecision() && mean.hasInterval()) {
            mean = VarianceInterval.of(mean, means.totalWeight(), used.size() > means.patients());
        }
        double se = mean.hasInterval() ? means.standardError(i -> fromMean(means.meanWithout(i))) : Double.NaN;
        return new Estimate(
                fromMean(mean.value()),
                se,
                fromMean(mean.lower()),
                fromMean(mean.upper()),
                mean.patients(),
                mean.note());
    }

    boolean canUse(Repeats lesion) {
        return lesion.count() >= (isPrecision() ? 2 : 1);
    }

    /** Why the figure is undefined for the lesions used, out of all that there are. */
    Optional<String> obstacle(List<Repeats> used, List<Repeats> all) {
        if (used.isEmpty()) {
            boolean measured = isPrecision() && all.stream().anyMatch(lesion -> lesion.count() > 0);
            return Optional.of(measured ? "precision needs two or more realisations" : "no lesion was measured");
        }
        if (this == WCV && used.stream().anyMatch(lesion -> !(lesion.mean() > 0))) {
            return Optional.of("a lesion's mean measurement is not above zero");
        }
        if (!isPrecision() && used.stream().anyMatch(lesion -> Double.isNaN(lesion.truth()))) {
            return Optional.of("a true value is unknown");
        }
        if (!isPrecision() && isRelative() && used.stream().anyMatch(lesion -> lesion.truth() <= 0)) {
            return Optional.of("a true value is not above zero");
        }
        return Optional.empty();
    }

    PatientMeans means(List<Repeats> lesions) {
        return new PatientMeans(lesions, this::term, lesion -> isPrecision() ? lesion.count() - 1 : 1);
    }

    private double term(Repeats lesion) {
        return switch (this) {
            case ENSEMBLE_BIAS -> lesion.bias();
            case RELATIVE_BIAS -> lesion.bias() / lesion.truth();
            case VARIANCE, WSD, RC -> lesion.variance();
            case WCV -> lesion.variance() / (lesion.mean() * lesion.mean());
            case EMSE -> lesion.meanSquaredError();
            case NORMALISED_RMSE -> lesion.meanSquaredError() / (lesion.truth() * lesion.truth());
        };
    }

    /** Cutting a limit at zero removes only impossible values, so the interval covers the truth as often as before. */
    double fromMean(double mean) {
        return switch (this) {
            case ENSEMBLE_BIAS, RELATIVE_BIAS -> mean;
            case VARIANCE, EMSE -> Math.max(0, mean);
            case WSD, WCV, NORMALISED_RMSE -> Math.sqrt(Math.max(0, mean));
            case RC -> RC_PER_WSD * Math.sqrt(Math.max(0, mean));
        };
    }
}
