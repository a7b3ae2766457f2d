package org.merit.trial.result;

import java.util.List;
import org.merit.core.Workers;
import org.merit.core.result.NamedTable.Shown;
import org.merit.core.result.Result;
import org.merit.stats.accuracy.Figure;
import org.merit.trial.analysis.Analysis;
import org.merit.trial.analysis.DoseFinder;
import org.merit.trial.analysis.Rehearsal;
import org.merit.trial.run.Outcome;
import org.merit.trial.study.Study;
import org.merit.workflow.real.ScannedPatient;

/** Puts a trial's result together, the answer first. */
public final class TrialReport {
    private final Study study;
    private final Analysis analysis;
    private final Result.Builder result;

    private TrialReport(Study study, Outcome outcome) {
        this.study = study;
        this.analysis = new Analysis(study, outcome);
        this.result = Result.builder("trial", study.name());
    }

    public static Result of(Study study, Outcome outcome, Workers workers) {
        return new TrialReport(study, outcome).build(workers);
    }

    private Result build(Workers workers) {
        DoseFinder finder = new DoseFinder(analysis);
        Findings findings = new Findings(analysis, finder);
        Support support = new Support(analysis);
        findings.answer().forEach(result::answer);
        result.answer(support.brief(finder.ladders().isEmpty()));
        Warnings.of(analysis, finder).forEach(result::warning);
        study.inputs().forEach(result::input);
        study.settings().forEach(result::setting);
        Claims.of(analysis, findings.inFull(), support.limits()).ifPresent(result::claim);
        new DoseReport(analysis, finder).addTo(result);
        new SweepReport(analysis).addTo(result);
        RealReport.of(study).ifPresent(real -> real.addTo(result));
        result.section("Images");
        new Pictures(study, analysis.outcome()).all().forEach(result::add);
        new DetectionReport(analysis).addTo(result, findings.onDetection());
        if (!study.imageArms().isEmpty()) {
            new ImageReport(analysis).addTo(result);
        }
        if (study.tasks().quantifies()) {
            addQuantification(findings.onQuantification());
        }
        if (study.tasks().regions() != null) {
            new RegionReport(analysis).addTo(result, findings.onRegions());
        }
        new EstimatorReport(analysis).addTo(result);
        if (!analysis.features().isEmpty()) {
            new FeatureReport(analysis).addTo(result);
        }
        RehearsalReport.addTo(result, study, Rehearsal.of(study, analysis.outcome(), workers));
        result.section("What these patients can and cannot support");
        support.paragraphs().forEach(result::paragraph);
        addData();
        return result.build();
    }

    private void addQuantification(List<String> findings) {
        Charts charts = new Charts(analysis);
        Digests digests = new Digests(analysis);
        result.section("Accuracy and precision");
        findings.forEach(result::paragraph);
        EstimatorReport.scope(study).forEach(result::paragraph);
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
        result.section("Patients and scans");
        ThinningNotes.paragraph(analysis).ifPresent(result::paragraph);
        result.table(
                        "doses",
                        "Scans",
                        "The range over patients and realisations."
                                + (study.cohort().population() instanceof ScannedPatient
                                        ? " Activity and time are those of the patient of median weight."
                                        : " All patients get one injection and scan time at each dose, so a heavier one gives fewer counts."),
                        data.doses(),
                        Shown.REPORT)
                .table(
                        "lesions",
                        "True values of the lesions",
                        "Positions are in patient coordinates (LPS).",
                        data.lesions(),
                        Shown.REPORT)
                .table("figures", "Figures of merit", "Ratios are fractions.", statistics.figures(), Shown.DATA)
                .table(
                        "differences",
                        "Paired differences",
                        "First minus second.",
                        statistics.differences(),
                        Shown.DATA);
        if (study.tasks().quantifies()) {
            result.table(
                            "bias_profile",
                            "Bias profiles",
                            "Bins of the true value.",
                            statistics.biasProfile(),
                            Shown.DATA)
                    .table(
                            "lesion_bias",
                            "Bias of each lesion",
                            "Over its realisations.",
                            statistics.lesionBias(),
                            Shown.DATA);
        }
        if (!study.tasks().segmenters().isEmpty()) {
            result.table("measurements", "Measurements", "One row for each outline.", data.measurements(), Shown.DATA);
        }
        analysis.outcome().detections().forEach(task -> new RatingTables(study, task).addTo(result));
        result.table("image_error", "Image error", "One row for each image.", data.imageError(), Shown.DATA)
                .table("patients", "Patients", "One row each.", data.patients(), Shown.DATA)
                .table("scans", "Scans", "One row each.", data.scans(), Shown.DATA);
    }
}
