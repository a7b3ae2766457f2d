package org.merit.workflow.accuracy;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Require;
import org.merit.core.Spelling;
import org.merit.stats.accuracy.Figure;
import org.merit.stats.study.Ids;
import org.merit.workflow.comparison.ReferenceChoice;

/**
 * How a table of measurements is analyzed.
 *
 * @param figure the one figure that the margin applies to; null to choose it by what the table holds
 * @param bins the rising edges of the bias profile's bins; empty for bins of about equal count
 * @param errorRatio for Deming regression, the error variance of a method (y) over that of the reference (x)
 */
public record AccuracyOptions(
        ReferenceChoice against, @Nullable String figure, List<Double> bins, double errorRatio) {
    public static final AccuracyOptions DEFAULT = new AccuracyOptions(ReferenceChoice.NONE, null, List.of(), 1);
    private static final int MOST_EDGES = 51;

    public AccuracyOptions {
        bins = List.copyOf(bins);
        Require.between("--error-ratio", errorRatio, 1e-9, 1e9);
        if (bins.size() == 1
                || bins.size() > MOST_EDGES
                || !bins.stream().allMatch(Double::isFinite)
                || !bins.equals(bins.stream().sorted().distinct().toList())) {
            throw new InputException("--bins needs 2 to " + MOST_EDGES + " rising edges, such as 0,5,10,15.");
        }
        if (against.equivalence()) {
            throw new InputException(
                    "Equivalence is judged by the figures individual_equivalence and limits_of_agreement. Name one of them.");
        }
        if (figure != null) {
            figure = figure.toLowerCase(Locale.ROOT).replace('-', '_');
            List<String> known = Stream.concat(
                            Stream.of(Figure.values()).map(Figure::text),
                            Stream.of(Term.INDIVIDUAL_EQUIVALENCE.key(), Term.LIMITS_OF_AGREEMENT.key()))
                    .toList();
            if (!known.contains(figure)) {
                throw new InputException("--figure: a margin cannot apply to " + Ids.quote(figure) + ". "
                        + Spelling.suggestion(figure, known));
            }
            if (against.margin() == null) {
                throw new InputException(
                        "--figure names the figure that a margin applies to. Add --reference METHOD and --margin D.");
            }
        }
    }
}
