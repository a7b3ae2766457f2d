package org.merit.workflow.accuracy;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.merit.core.result.Result;
import org.merit.core.result.Table;
import org.merit.io.measurement.Measurements;
import org.merit.stats.Estimate;
import org.merit.stats.accuracy.Repeats;
import org.merit.workflow.comparison.Prose;
import org.merit.workflow.comparison.SharedParts;

/** What a table could not give, and why. */
final class Gaps {
    private final AccuracyAnalysis analysis;

    Gaps(AccuracyAnalysis analysis) {
        this.analysis = analysis;
    }

    /** Figures that the table has no data for, what they need, and how to give it. */
    record Gap(String figures, String needs, String mend) {}

    List<Gap> all() {
        List<Gap> gaps = new ArrayList<>();
        if (!analysis.hasTruth()) {
            gaps.add(new Gap("bias, linearity and EMSE", "true values", "a column true_value, or --truth FILE"));
        }
        if (!analysis.hasRepeats()) {
            gaps.add(new Gap("repeatability and ICC", "replicates", "a column replicate, or --replicates A,B"));
        }
        if (!analysis.hasConditions()) {
            gaps.add(new Gap("reproducibility", "two or more conditions", "a column condition, such as the scanner"));
        }
        if (analysis.others.isEmpty()) {
            gaps.add(new Gap("agreement", "a second method", "a column method, or a column for each method"));
        } else if (!AccuracyAnalysis.isRepeated(analysis.reference)) {
            gaps.add(new Gap(
                    "individual equivalence",
                    "replicates of the reference",
                    "repeated measurements by " + analysis.reference.name()));
        }
        return gaps;
    }

    Table table() {
        Table.Builder table = Table.withColumns("figures", "needs", "give");
        all().forEach(gap -> table.row(gap.figures(), gap.needs(), gap.mend()));
        return table.build();
    }

    /** An estimate's note in the words of a user's table, where lesions are cases and realisations are replicates. */
    static String note(Estimate estimate) {
        return estimate.note().replace("lesion", "case").replace("realisation", "replicate");
    }

    void warn(Result.Builder result) {
        int empty = analysis.table.empty();
        if (empty > 0) {
            result.warning(Prose.count(empty, "empty measurement") + (empty == 1 ? " was" : " were") + " dropped.");
        }
        int cases = analysis.table.cases().size();
        List<String> partial = analysis.samples.stream()
                .filter(one -> one.measured().map(Repeats::lesion).distinct().count() < cases)
                .map(MethodSample::name)
                .toList();
        if (!partial.isEmpty()) {
            result.warning("Not every case was measured by " + Prose.some(partial)
                    + ". A method's own figures rest on its own cases, and a comparison on those that both measured.");
        }
        List<Repeats> known = analysis.reference.known();
        if (analysis.hasTruth() && known.size() < cases) {
            result.warning("Bias, linearity and EMSE leave out " + Prose.count(cases - known.size(), "case") + " of "
                    + cases + " with no true value.");
        }
        double[] edges = analysis.edges();
        long outside = known.stream()
                .filter(one -> one.truth() < edges[0] || one.truth() >= edges[edges.length - 1])
                .count();
        if (outside > 0) {
            result.warning("The bias profile leaves out " + Prose.count(outside, "case")
                    + " with a true value outside --bins.");
        }
        if (analysis.samples.size() > AccuracyAnalysis.MOST_IN_ALL_PAIRS) {
            result.warning("With more than " + AccuracyAnalysis.MOST_IN_ALL_PAIRS + " methods, each is compared with "
                    + analysis.reference.name() + " only. Choose fewer with --methods or --where.");
        }
        warnOfLostPairs(result);
        warnOfNotes(result);
        SharedParts.warnOfLookAlikes(result, "methods", analysis.table.methods());
        SharedParts.warnOfLookAlikes(result, "conditions", analysis.table.conditions());
        Result.Builder cautious = Result.builder("", "");
        SharedParts.warnOfLookAlikes(
                cautious,
                "cases",
                analysis.table.cases().stream().map(Measurements.Case::name).toList());
        cautious.build().warnings().stream().limit(1).forEach(result::warning);
    }

    private void warnOfLostPairs(Result.Builder result) {
        List<String> lost = new ArrayList<>();
        for (MethodSample other : analysis.others) {
            long cases = other.sharedWith(analysis.reference)
                    - other.against(analysis.reference).size();
            if (cases > 0) {
                lost.add(Prose.count(cases, "case") + " of " + other.name());
            }
        }
        if (!lost.isEmpty()) {
            result.warning("Agreement with " + analysis.reference.name() + " leaves out " + Prose.some(lost)
                    + ": a pair needs both methods' values in the first replicate"
                    + (analysis.hasConditions()
                            ? " under the condition "
                                    + analysis.table.conditions().get(0) + "."
                            : "."));
        }
    }

    /** One warning for each reason. That a pair of methods makes few conditions goes without saying. */
    private void warnOfNotes(Result.Builder result) {
        Stream.concat(analysis.figures.stream(), analysis.agreement.stream())
                .filter(one -> !one.estimate().note().isEmpty() && !one.term().equals(Term.PAIR_RDC))
                .collect(Collectors.groupingBy(one -> note(one.estimate()), LinkedHashMap::new, Collectors.toList()))
                .forEach((why, values) -> result.warning(
                        (values.stream().anyMatch(one -> one.estimate().isDefined()) ? "For the " : "There is no ")
                                + Prose.some(values.stream()
                                        .map(one -> one.term().name())
                                        .distinct()
                                        .toList())
                                + " of "
                                + Prose.some(values.stream()
                                        .map(Value::first)
                                        .distinct()
                                        .toList()) + ": " + why + "."));
    }
}
