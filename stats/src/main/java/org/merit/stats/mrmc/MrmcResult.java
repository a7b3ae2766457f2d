package org.merit.stats.mrmc;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A reader study's analysis for one figure of merit.
 *
 * @param design of the readers, the algorithm aside
 * @param covariance behind Obuchowski-Rockette, the components and single readers' intervals
 * @param reason a sentence on why this estimator was used
 * @param figures each method's mean over its readers, then the algorithm's figures
 * @param differences each pair of methods in the study's order, then each method's readers minus the algorithm
 * @param readerFigures of each reader under each method that they used, the algorithm included, with cases random
 * @param test over the methods that readers used
 * @param components null unless every reader has a figure under every method
 * @param notes sentences that the user should see
 */
public record MrmcResult(
        Design design,
        Estimator estimator,
        Covariance covariance,
        Generalize generalize,
        String reason,
        List<MethodFigure> figures,
        List<Difference> differences,
        List<ReaderFigure> readerFigures,
        List<ReaderDifference> readerDifferences,
        GlobalTest test,
        @Nullable Components components,
        List<String> notes) {

    /**
     * The mean figure of a method's readers, or the figure of an algorithm.
     *
     * @param method for an algorithm its name, followed by the method in brackets if it ran under several
     */
    public record MethodFigure(
            String method,
            boolean algorithm,
            int readers,
            Interval interval,
            @Nullable UStatistic uStatistic) {}

    /**
     * First minus second, with no adjustment for the number of pairs.
     *
     * @param margin null unless there is a margin and one of the two is its reference
     * @param againstAlgorithm when the second is an algorithm: the components of the readers' differences from it, as
     *     a table of one method
     */
    public record Difference(
            String first,
            String second,
            Interval interval,
            @Nullable MarginTest margin,
            @Nullable UStatistic uStatistic,
            @Nullable Components againstAlgorithm) {}

    /** One reader's figure under one method. */
    public record ReaderFigure(String method, String reader, Interval interval) {}

    /** One reader's figure under the first method minus that under the second, or the algorithm's; cases random. */
    public record ReaderDifference(String reader, String first, String second, Interval interval) {}
}
