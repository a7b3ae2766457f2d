package org.merit.cli;

import org.jspecify.annotations.Nullable;
import org.merit.stats.mrmc.Covariance;
import org.merit.stats.mrmc.Estimator;
import org.merit.stats.mrmc.Generalize;
import org.merit.stats.mrmc.MrmcOptions;
import picocli.CommandLine.Option;

/** The options that choose a reader study's test, and what its result extends to. */
final class InferenceOptionsMixin {
    @Option(
            names = "--estimator",
            paramLabel = "NAME",
            order = 300,
            description =
                    "The test: or, or-pairwise, dbm, ustat or ustat-biased (default: or, but ustat for the AUC of a study that is not fully crossed).")
    @Nullable
    String estimator;

    @Option(
            names = "--generalize",
            paramLabel = "TO",
            order = 302,
            description = "What the result extends to: both (default), cases or readers. With one reader: cases.")
    @Nullable
    String generalize;

    MrmcOptions choice(@Nullable String covariance, @Nullable String algorithm) {
        return new MrmcOptions(
                ObserverCommand.named("--estimator", estimator, Estimator.values()),
                ObserverCommand.named("--covariance", covariance, Covariance.values()),
                ObserverCommand.named("--generalize", generalize, Generalize.values()),
                algorithm,
                null);
    }
}
