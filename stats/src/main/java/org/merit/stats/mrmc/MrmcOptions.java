package org.merit.stats.mrmc;

import org.jspecify.annotations.Nullable;

/**
 * The choices of an analysis. Leave null whatever the user did not choose: the defaults depend on the design.
 *
 * @param covariance naming one, and no estimator, chooses Obuchowski-Rockette
 * @param algorithm a reader, or a method with one reader, that is no sample from the population of readers
 */
public record MrmcOptions(
        @Nullable Estimator estimator,
        @Nullable Covariance covariance,
        @Nullable Generalize generalize,
        @Nullable String algorithm,
        @Nullable Margin margin) {
    public static final MrmcOptions DEFAULT = new MrmcOptions(null, null, null, null, null);

    public MrmcOptions with(Estimator chosen) {
        return new MrmcOptions(chosen, covariance, generalize, algorithm, margin);
    }

    public MrmcOptions with(Covariance chosen) {
        return new MrmcOptions(estimator, chosen, generalize, algorithm, margin);
    }

    public MrmcOptions with(Generalize chosen) {
        return new MrmcOptions(estimator, covariance, chosen, algorithm, margin);
    }

    public MrmcOptions with(Margin chosen) {
        return new MrmcOptions(estimator, covariance, generalize, algorithm, chosen);
    }

    public MrmcOptions withAlgorithm(String name) {
        return new MrmcOptions(estimator, covariance, generalize, name, margin);
    }
}
