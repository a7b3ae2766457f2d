package org.merit.workflow.accuracy;

import java.util.List;
import java.util.Optional;
import org.merit.core.result.NamedTable.Shown;
import org.merit.core.result.Result;
import org.merit.stats.accuracy.Icc;

/** Lays out the sections of an analysis of accuracy. A part that the table cannot give is left out. */
final class AccuracyReport {
    private static final String BRACKETS = " Brackets hold 95% intervals.";

    private final Result.Builder result;
    private final AccuracyAnalysis analysis;
    private final Optional<Judgement> test;
    private final AccuracyWords words;
    private final AccuracyCharts charts;

    AccuracyReport(Result.Builder result, AccuracyAnalysis analysis, Optional<Judgement> test) {
        this.result = result;
        this.analysis = analysis;
        this.test = test;
        words = new AccuracyWords(analysis, test);
        charts = new AccuracyCharts(analysis);
    }

    void write() {
        words.answer().forEach(result::answer);
        test.ifPresent(judge -> {
            result.section("Verdict")
                    .table(
                            "verdicts",
                            "Against " + analysis.reference.name(),
                            "With " + judge.words() + "." + BRACKETS,
                            AccuracyTables.verdicts(judge),
                            Shown.SUMMARY);
            AccuracyCharts.verdicts(judge).ifPresent(result::add);
        });
        if (analysis.hasTruth()) {
            accuracy();
        }
        precision();
        if (!analysis.others.isEmpty()) {
            result.section("Differences between methods");
            charts.differences().ifPresent(result::add);
            agreement();
        }
        result.section("For a paper").paragraph(words.methods());
        words.results().forEach(result::paragraph);
        AccuracyTables tables = new AccuracyTables(analysis, test);
        Gaps gaps = new Gaps(analysis);
        result.section("Data")
                .table(
                        "methods",
                        "What was measured",
                        "df counts the replicates beyond each first. Pairs are with the reference.",
                        tables.methods(),
                        Shown.REPORT)
                .table(
                        "not_computed",
                        "What the table could not give",
                        "",
                        gaps.table(),
                        gaps.all().isEmpty() ? Shown.DATA : Shown.REPORT);
        tables.addData(result);
        gaps.warn(result);
    }

    private void accuracy() {
        List<Value> values = analysis.figures;
        result.section("Accuracy");
        digest(
                "accuracy_digest",
                "Error against the truth",
                words.truths() + " These figures hold for that spread of values.",
                Shown.SUMMARY,
                values,
                Term.BIAS,
                Term.RELATIVE_BIAS,
                Term.EMSE);
        AccuracyCharts.forests(
                        "accuracy",
                        "Bias and overall error",
                        "EMSE, the ensemble mean squared error, holds both bias and scatter.",
                        values,
                        Term.BIAS,
                        Term.RELATIVE_BIAS,
                        Term.EMSE,
                        Term.NORMALISED_RMSE)
                .ifPresent(result::add);
        charts.biasProfile().ifPresent(result::add);
        digest(
                "linearity_digest",
                "Linearity",
                "A quadratic term that differs from zero means that the response is curved.",
                Shown.REPORT,
                values,
                Term.SLOPE,
                Term.INTERCEPT,
                Term.QUADRATIC);
        charts.linearity().ifPresent(result::add);
    }

    private void precision() {
        List<Value> values = analysis.figures;
        result.section("Precision");
        digest(
                "precision_digest",
                "Repeatability",
                "Two repeats differ by less than the repeatability coefficient 95% of the time.",
                Shown.SUMMARY,
                values,
                Term.WSD,
                Term.RC,
                Term.WCV);
        digest(
                "reproducibility_digest",
                "Reproducibility",
                "Measurements under two conditions differ by less 95% of the time.",
                Shown.SUMMARY,
                values,
                Term.RDC);
        AccuracyCharts.forests(
                        "precision",
                        "Precision",
                        "The ICC grows with the spread of the cases, so it holds for such cases only.",
                        values,
                        Term.RC,
                        Term.WCV,
                        Term.of(Icc.ONE_WAY),
                        Term.RDC)
                .ifPresent(result::add);
        digest(
                "change_digest",
                "Limits of a real change",
                "From logarithms, as is usual for SUV: 95% of retests change by less.",
                Shown.REPORT,
                values,
                Term.WCV_LOGNORMAL,
                Term.FALL,
                Term.RISE);
        digest(
                "icc_digest",
                "Intraclass correlation",
                "(1,1) takes replicates as exchangeable. (2,1) takes them as judges whose offsets count, and (3,1) as judges whose offsets do not.",
                Shown.REPORT,
                values,
                Term.of(Icc.ONE_WAY),
                Term.of(Icc.AGREEMENT),
                Term.of(Icc.CONSISTENCY));
        charts.precisionProfile().ifPresent(result::add);
    }

    private void agreement() {
        List<Value> values = analysis.agreement;
        String reference = analysis.reference.name();
        boolean alone = analysis.figures.isEmpty();
        result.section("Agreement with " + reference);
        digest(
                "bland_altman_digest",
                "Each method minus " + reference + (analysis.table.replicates() > 1 ? ", first replicate" : ""),
                "The limits of agreement hold 95% of differences." + words.pairing(),
                Shown.SUMMARY,
                values,
                Term.MEAN_DIFFERENCE,
                Term.LOWER_LIMIT,
                Term.UPPER_LIMIT);
        charts.blandAltman().ifPresent(result::add);
        digest(
                "regression_digest",
                "Slopes of each method (y) on " + reference + " (x)",
                "Deming regression has " + words.errorRatio() + ".",
                alone ? Shown.SUMMARY : Shown.REPORT,
                values,
                Term.DEMING_SLOPE,
                Term.BABLOK_SLOPE);
        digest(
                "intercept_digest",
                "Intercepts",
                "",
                Shown.REPORT,
                values,
                Term.DEMING_INTERCEPT,
                Term.BABLOK_INTERCEPT);
        charts.regressions().ifPresent(result::add);
        digest(
                "concordance_digest",
                "Concordance and rank tests",
                "A shift is the Hodges-Lehmann estimate of y \u2212 x, with the unadjusted p of the paired Wilcoxon test.",
                alone ? Shown.SUMMARY : Shown.REPORT,
                values,
                Term.CCC,
                Term.WILCOXON,
                Term.WILCOXON_MSE);
        digest(
                "equivalence_digest",
                "Interchangeability",
                "The index is how much further a method lies from " + reference
                        + " than that from its own repeat, in squared units, over all replicates. Reproducibility takes the two methods as conditions, so its interval is rough.",
                Shown.REPORT,
                values,
                Term.INDIVIDUAL_EQUIVALENCE,
                Term.REFERENCE_VS_ITSELF,
                Term.PAIR_RDC);
        AccuracyCharts.forests(
                        "agreement",
                        "Agreement with " + reference,
                        "Dashed lines mark perfect agreement.",
                        values,
                        Term.CCC,
                        Term.WILCOXON,
                        Term.DEMING_SLOPE,
                        Term.BABLOK_SLOPE,
                        Term.INDIVIDUAL_EQUIVALENCE,
                        Term.PAIR_RDC)
                .ifPresent(result::add);
    }

    private void digest(String name, String title, String caption, Shown shown, List<Value> values, Term... terms) {
        AccuracyTables.digest(values, terms)
                .ifPresent(table -> result.table(name, title, (caption + BRACKETS).strip(), table, shown));
    }
}
