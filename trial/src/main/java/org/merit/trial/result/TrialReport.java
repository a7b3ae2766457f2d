package org.merit.trial.result;

import java.util.List;
import java.util.stream.Collectors;
import org.merit.core.result.Claim;
import org.merit.core.result.NamedTable.Shown;
import org.merit.core.result.Result;
import org.merit.measure.Segmenter;
import org.merit.stats.accuracy.Figure;
import org.merit.trial.analysis.Analysis;
import org.merit.trial.run.Outcome;
import org.merit.trial.study.Protocol;
import org.merit.trial.study.Study;

/** Puts a trial's result together, the answer first. */
public final class TrialReport {
    private final Study study;
    private final Analysis analysis;
    private final Charts charts;
    private final Digests digests;
    private final Result.Builder result;

    private TrialReport(Study study, Outcome outcome) {
        this.study = study;
        this.analysis = new Analysis(study, outcome);
        this.charts = new Charts(analysis);
        this.digests = new Digests(analysis);
        this.result = Result.builder("trial", study.name());
    }

    public static Result of(Study study, Outcome outcome) {
        return new TrialReport(study, outcome).build();
    }

    private Result build() {
        List<String> findings = new Answer(analysis).findings();
        Support support = new Support(analysis);
        findings.forEach(result::answer);
        result.answer(support.brief());
        Warnings.of(analysis).forEach(result::warning);
        study.inputs().forEach(result::input);
        study.settings().forEach(result::setting);
        if (analysis.figure(Figure.ENSEMBLE_BIAS, analysis.reference()).hasInterval()) {
            result.claim(claim(findings, support));
        }
        result.section("Images");
        new Pictures(study, analysis.outcome()).all().forEach(result::add);
        addFigures();
        result.section("What these patients can and cannot support");
        support.paragraphs().forEach(result::paragraph);
        addData();
        return result.build();
    }

    private void addFigures() {
        result.section("Accuracy and precision");
        charts.againstDose().ifPresent(result::add);
        result.table(
                "summary",
                analysis.leading().label() + ", with 95% intervals",
                "Lesions are averaged within each patient, and patients count equally.",
                digests.summary(),
                Shown.SUMMARY);
        if (study.arms().size() > 1) {
            result.section("Paired differences");
            charts.differences().ifPresent(result::add);
            result.table(
                    "against_reference",
                    analysis.leading().label() + ": each arm minus "
                            + analysis.reference().label(),
                    "A verdict compares the interval with the study's margin, and judges a bias by its distance from zero. A large p does not show that two arms are equal.",
                    digests.againstReference(),
                    Shown.REPORT);
            if (!study.compare().margins().isEmpty()) {
                result.table(
                        "verdicts",
                        "Every measure against its margins",
                        "A verdict holds for one measure only. An inconclusive one needs more patients.",
                        digests.verdicts(),
                        Shown.REPORT);
            }
        }
        result.section("By lesion size and true value");
        charts.bySize(Figure.RELATIVE_BIAS).ifPresent(result::add);
        charts.bySize(Figure.WCV).ifPresent(result::add);
        charts.biasProfile().ifPresent(result::add);
        result.section("Every measure");
        if (study.quantify().quantities().size() > 1) {
            charts.everyMeasure(Figure.RELATIVE_BIAS).ifPresent(result::add);
            charts.everyMeasure(Figure.WCV).ifPresent(result::add);
        }
        result.table(
                "summary_by_measure",
                "Every measure, with 95% intervals",
                "Ensemble bias and the repeatability coefficient are in the measure's unit (SUV, ml or g), and EMSE in its square. The volume of the true outline is exact, so it has no figures.",
                digests.byMeasure(),
                Shown.REPORT);
    }

    private void addData() {
        DataTables data = new DataTables(study, analysis.outcome());
        FigureTables statistics = new FigureTables(analysis);
        result.section("Patients and scans")
                .table(
                        "doses",
                        "Scans",
                        "The range over patients and realisations. All patients get one injection and scan time at each dose, so a heavier one gives fewer counts.",
                        data.doses(),
                        Shown.REPORT)
                .table(
                        "lesions",
                        "True values of the lesions",
                        "Positions are in patient coordinates (LPS).",
                        data.lesions(),
                        Shown.REPORT)
                .table("figures", "Figures of merit", "Ratios are fractions.", statistics.figures(), Shown.DATA)
                .table("differences", "Paired differences", "First minus second.", statistics.differences(), Shown.DATA)
                .table("bias_profile", "Bias profiles", "Bins of the true value.", statistics.biasProfile(), Shown.DATA)
                .table(
                        "lesion_bias",
                        "Bias of each lesion",
                        "Over its realisations.",
                        statistics.lesionBias(),
                        Shown.DATA)
                .table("measurements", "Measurements", "One row for each outline.", data.measurements(), Shown.DATA)
                .table("patients", "Patients", "One row each.", data.patients(), Shown.DATA)
                .table("scans", "Scans", "One row each.", data.scans(), Shown.DATA);
    }

    private Claim claim(List<String> findings, Support support) {
        Protocol protocol = study.protocol();
        return new Claim(
                Claim.Level.TECHNICAL,
                "Quantification of lesions: "
                        + Words.list(study.quantify().quantities().stream()
                                .map(quantity -> quantity.measure().label())
                                .distinct()
                                .toList())
                        + ".",
                study.cohort().patients() + " " + study.cohort().description() + "; "
                        + Words.count(analysis.lesions().size(), "lesion") + " in all.",
                "Analytic simulation of F-18 PET on one scanner, "
                        + protocol.scanner().name() + ", at "
                        + Words.list(protocol.doses().stream().map(Words::dose).toList()) + ", with "
                        + Words.count(protocol.realizations(), "noise realisation") + " of each. Methods: "
                        + study.methods().stream()
                                .map(method -> method.name() + " is " + method.description())
                                .collect(Collectors.joining("; "))
                        + ".",
                "Automatic measurement at each lesion's known place, within "
                        + Words.list(study.quantify().segmenters().stream()
                                .map(Segmenter::description)
                                .toList()) + ".",
                String.join(" ", findings) + " Brackets are 95% intervals over patients.",
                "The simulated patients' own activity, known exactly, with partial voxels counted.",
                support.limits()
                        + " Merit cannot tell whether a method was tuned on these same patients; if it was, run the study again with another seed.");
    }
}
