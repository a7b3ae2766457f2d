package org.merit.workflow.agreement;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.merit.core.Numbers;
import org.merit.io.Product;
import org.merit.stats.Estimate;
import org.merit.stats.agreement.Agreement;
import org.merit.stats.agreement.AgreementStudy;
import org.merit.stats.agreement.Categories;
import org.merit.stats.agreement.Kappa;
import org.merit.stats.study.Cases;
import org.merit.stats.study.ReaderStudy;
import org.merit.workflow.comparison.Comparison;
import org.merit.workflow.comparison.Finding;
import org.merit.workflow.comparison.Prose;
import org.merit.workflow.comparison.ReferenceChoice;
import org.merit.workflow.comparison.SharedParts;

/** An agreement study in sentences. They give numbers, and no adjectives such as "moderate". */
record AgreementWords(AgreementStudy study, Agreement agreement, List<Comparison> comparisons) {
    private static final int FEW_PATIENTS = 30;

    /** Worded to follow "the". */
    static String title(Kappa kind, int readers) {
        return (kind != Kappa.FLEISS && readers > 2 ? "mean " : "")
                + kind.title().replace("'s", "");
    }

    /** What stands before the comparison of methods, if there is one. */
    List<String> answer() {
        if (agreement.pairs().isEmpty()) {
            return List.of(selves());
        }
        return study.reads().methods().size() > 1 ? List.of() : List.of(alone(), pairs());
    }

    String methods(ReferenceChoice choice) {
        ReaderStudy reads = study.reads();
        Cases cases = reads.cases();
        Categories categories = study.categories();
        boolean between = !agreement.pairs().isEmpty();
        return "In this study, " + Prose.count(reads.readers().size(), "reader") + " rated "
                + Prose.count(cases.size(), "case")
                + (cases.clustered() ? " from " + Prose.count(cases.patientCount(), "patient") : "")
                + (reads.methods().size() > 1
                        ? " under " + Prose.count(reads.methods().size(), "method")
                        : "")
                + " in " + categories.size() + (categories.ordered() ? " ordered" : "")
                + (categories.size() == 1 ? " category." : " categories.")
                + " Agreement between two readings was measured by Cohen's kappa"
                + (categories.ordered()
                        ? ", unweighted and with linear and quadratic weights over "
                                + (categories.declared() ? "the whole scale" : "the categories that either used")
                        : "")
                + (between && reads.readers().size() > 2 ? ", and averaged over the pairs of readers." : ".")
                + (between ? " Agreement among all readers was measured by Fleiss's kappa." : "")
                + (reads.fullyCrossed()
                        ? ""
                        : " As not every case had every reading, each kappa used the cases that had two or more of its readings.")
                + " Standard errors came from the jackknife over " + (cases.clustered() ? "patients" : "cases")
                + ", with the readers fixed, and 95% intervals from Student's t on Fisher's z scale."
                + (agreement.differences().isEmpty()
                        ? ""
                        : " Differences between methods were tested by the paired jackknife"
                                + (reads.methods().size() > 2 ? ", with Holm's adjustment." : "."))
                + SharedParts.margin(choice)
                + " The analysis was done with Merit " + Product.VERSION + ".";
    }

    String results() {
        List<String> sentences = new ArrayList<>();
        if (!agreement.pairs().isEmpty()) {
            sentences.addAll(
                    study.reads().methods().size() > 1
                            ? comparisons.stream().map(Finding::results).toList()
                            : List.of(alone()));
            sentences.add(pairs());
        }
        if (!agreement.selves().isEmpty()) {
            sentences.add(selves());
        }
        return String.join(" ", sentences);
    }

    List<String> warnings() {
        List<String> warnings = new ArrayList<>();
        List<Agreement.Pair> all = Stream.concat(agreement.pairs().stream(), agreement.selves().stream())
                .toList();
        if (!study.categories().ordered() && study.categories().size() > 2) {
            warnings.add(
                    "The categories (" + Prose.some(study.categories().names())
                            + ") have no known order, so there are no weighted kappas. If they have one, give it with --scale.");
        }
        long gaps = all.stream().filter(Agreement.Pair::closedGap).count();
        if (gaps > 0 || unevenSteps()) {
            warnings.add("The weights count one step from each category that a pair used to the next, and "
                    + (gaps > 0
                            ? Prose.count(gaps, "pair") + " skipped a category."
                            : "the numbers used are not evenly spaced.")
                    + " To count the steps of the whole scale, give it with --scale.");
        }
        long undefined = agreement.pairs().stream()
                .filter(pair -> !pair.kappa(Kappa.COHEN).isDefined())
                .count();
        if (undefined > 0) {
            warnings.add("Kappa is undefined for " + Prose.count(undefined, "pair")
                    + " of readers who put every shared case in one category. The means leave them out.");
        }
        long few = all.stream()
                .map(pair -> pair.kappa(Kappa.COHEN))
                .filter(kappa -> kappa.isDefined() && kappa.patients() < FEW_PATIENTS)
                .count();
        if (few > 0) {
            warnings.add("Fewer than " + FEW_PATIENTS + " patients are shared in " + Prose.count(few, "pair")
                    + " of readings, whose intervals are rough.");
        }
        return warnings;
    }

    private boolean unevenSteps() {
        if (study.categories().declared() || !study.categories().ordered()) {
            return false;
        }
        double[] at = study.categories().names().stream()
                .mapToDouble(Double::parseDouble)
                .toArray();
        return IntStream.range(2, at.length).anyMatch(i -> Math.abs((at[i] - at[i - 1]) / (at[1] - at[0]) - 1) > 1e-6);
    }

    private String alone() {
        return Prose.heading(Prose.list(comparisons.stream()
                        .map(one -> "the " + one.title() + " was "
                                + Prose.estimate(one.figures().get(0).interval()))
                        .toList()))
                + ".";
    }

    private String pairs() {
        return range(agreement.pairs(), "Between two readers");
    }

    private String selves() {
        return range(agreement.selves(), "Within one reader under two methods");
    }

    private static String range(List<Agreement.Pair> pairs, String lead) {
        DoubleSummaryStatistics kappas = pairs.stream()
                .map(pair -> pair.kappa(Kappa.COHEN))
                .filter(Estimate::isDefined)
                .mapToDouble(Estimate::value)
                .summaryStatistics();
        double alike = 100.0
                * pairs.stream().mapToLong(Agreement.Pair::alike).sum()
                / pairs.stream().mapToLong(Agreement.Pair::cases).sum();
        return lead + ", the category was the same in " + Numbers.decimals(alike, 1)
                + "% of comparisons, and Cohen's kappa "
                + (pairs.size() == 1 || kappas.getCount() == 0
                        ? "was "
                                + Prose.estimate(
                                        AnalyzeAgreement.interval(pairs.get(0).kappa(Kappa.COHEN)))
                        : "ranged from " + Prose.number(kappas.getMin()) + " to " + Prose.number(kappas.getMax()))
                + ".";
    }
}
