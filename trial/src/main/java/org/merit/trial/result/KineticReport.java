package org.merit.trial.result;

import java.util.List;
import java.util.stream.Collectors;
import org.merit.core.Numbers;
import org.merit.core.Workers;
import org.merit.core.result.Claim;
import org.merit.core.result.NamedTable.Shown;
import org.merit.core.result.Result;
import org.merit.core.result.Table;
import org.merit.stats.accuracy.Figure;
import org.merit.trial.dynamic.DynamicOutcome;
import org.merit.trial.dynamic.DynamicStudy;
import org.merit.trial.dynamic.PatientFits;
import org.merit.trial.dynamic.Target;
import org.merit.trial.study.Study;
import org.merit.workflow.comparison.Prose;

/** Puts a dynamic trial's result together, the answer first. */
public final class KineticReport {
    private KineticReport() {}

    public static Result of(DynamicStudy study, DynamicOutcome outcome, List<PatientFits> patients, Workers workers) {
        List<Target> targets = Target.all(study, patients);
        Target leading = targets.get(0);
        KineticAnswer answer = new KineticAnswer(study, patients, targets);
        KineticTables tables = new KineticTables(study, outcome, patients, targets);
        KineticCharts charts = new KineticCharts(study, leading);
        KineticPictures pictures = new KineticPictures(study, patients.get(0));
        Result.Builder result = Result.builder("trial", study.study().name());
        List<String> findings = answer.findings();
        findings.forEach(result::answer);
        result.answer(answer.basis());
        answer.warnings().forEach(result::warning);
        study.study().inputs().forEach(result::input);
        study.settings().forEach(result::setting);
        if (leading.yardstick(Figure.ENSEMBLE_BIAS)
                .figure(leading.reference().arm())
                .hasInterval()) {
            result.claim(claim(study, targets, String.join(" ", findings), answer.limits()));
        }

        result.section("Images and curves").add(pictures.frames()).add(pictures.map(leading, workers));
        charts.curves(outcome.patients().get(0)).ifPresent(result::add);
        result.section("Accuracy and precision");
        charts.byFit().ifPresent(result::add);
        charts.againstDose().ifPresent(result::add);
        result.table(
                "summary",
                Prose.heading(leading.label()) + ", with 95% intervals",
                "Lesions are averaged within each patient, and patients count equally.",
                tables.summary(List.of(leading)),
                Shown.SUMMARY);
        charts.bySize().ifPresent(result::add);
        if (targets.size() > 1) {
            result.table(
                    "summary_by_measure",
                    "The other parameters and regions, with 95% intervals",
                    "A relative figure is undefined where a true value is zero. The table figures has the others.",
                    tables.summary(targets.subList(1, targets.size())),
                    Shown.REPORT);
        }
        result.table(
                "model_error",
                "The fits' own error",
                "Each fit of the true curves, without blur or noise. What the figures above add to this comes from the images.",
                tables.modelError(),
                Shown.REPORT);
        Table differences = tables.againstReference();
        if (!differences.rows().isEmpty()) {
            result.section("Paired differences");
            charts.differences().ifPresent(result::add);
            result.table(
                    "against_reference",
                    "Each arm minus the reference",
                    "The reference is " + study.study().compare().reference().label()
                            + ", with the first fit that gives the parameter."
                            + " A verdict compares the interval with the study's margin, and judges a bias by its distance from zero.",
                    differences,
                    Shown.REPORT);
        }
        result.section("What these patients can and cannot support").paragraph(answer.limits());
        addData(result, tables);
        return result.build();
    }

    private static void addData(Result.Builder result, KineticTables tables) {
        result.section("Patients and scans")
                .table(
                        "frames",
                        "Frames",
                        "The true counts are the reference patient's.",
                        tables.frames(),
                        Shown.REPORT)
                .table(
                        "regions",
                        "True rates",
                        "A number is a lesion's. Rates are per minute, and VT is infinite where the tracer is trapped.",
                        tables.regions(),
                        Shown.REPORT)
                .table("figures", "Figures of merit", "Ratios are fractions.", tables.figures(), Shown.DATA)
                .table("differences", "Paired differences", "First minus second.", tables.differences(), Shown.DATA)
                .table("measurements", "Measurements", "One row for each estimate.", tables.measurements(), Shown.DATA)
                .table("curves", "Curves", "One row for each region in each image.", tables.curves(), Shown.DATA)
                .table(
                        "patients",
                        "Patients",
                        "With the true input, as Feng's function in SUV.",
                        tables.inputs(),
                        Shown.DATA)
                .table("scans", "Scans", "One row for each frame.", tables.scans(), Shown.DATA);
    }

    private static Claim claim(DynamicStudy dynamic, List<Target> targets, String findings, String limits) {
        Study study = dynamic.study();
        return new Claim(
                Claim.Level.TECHNICAL,
                "Quantification of "
                        + Words.list(targets.stream().map(Target::label).toList()) + ".",
                study.cohort().patients() + " " + study.cohort().description()
                        + ". Their tissues follow compartment models"
                        + (dynamic.tracer().lesions().containsKey("k1")
                                ? ", and the lesions' uptake follows from their rates in place of that SUV."
                                : ", and any SUV here is that at "
                                        + Numbers.plain(dynamic.tracer().suvAtMin()) + " min."),
                Claims.imaging(study, List.of(study.protocol().scanner().name())) + " Each scan is "
                        + Words.count(dynamic.frames().count(), "frame") + " from "
                        + Numbers.plain(dynamic.frames().get(0).startMin())
                        + " min after the injection, reconstructed one by one.",
                "Automatic fits at each region's known place: "
                        + dynamic.fits().stream()
                                .map(fit -> fit.name() + " is " + fit.description())
                                .collect(Collectors.joining("; "))
                        + ".",
                findings + " Brackets are 95% intervals over patients.",
                "The rates from which each simulated patient was made, known exactly.",
                limits);
    }
}
