package org.merit.trial.result;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.merit.core.result.Claim;
import org.merit.measure.Segmenter;
import org.merit.stats.accuracy.Figure;
import org.merit.trial.analysis.Analysis;
import org.merit.trial.study.Protocol;
import org.merit.trial.study.RealCohort;
import org.merit.trial.study.RegionsTask;
import org.merit.trial.study.Study;
import org.merit.workflow.comparison.Prose;
import org.merit.workflow.radiomics.MethodsText;
import org.merit.workflow.real.DigitalTwin;

/** A trial's RELAINCE claim. */
final class Claims {
    private Claims() {}

    /** There is none unless some task has an interval at some arm. */
    static Optional<Claim> of(Analysis analysis, String findings, String limits) {
        return of(analysis, List.of(analysis.study().protocol().scanner().name()), findings, limits);
    }

    /** The same for a study that was run on each of these scanners. */
    static Optional<Claim> of(Analysis analysis, List<String> scanners, String findings, String limits) {
        Study study = analysis.study();
        boolean supported = analysis.yardsticks().stream()
                .anyMatch(one ->
                        study.arms().stream().anyMatch(arm -> one.figure(arm).hasInterval()));
        supported |= analysis.features().stream()
                .anyMatch(one ->
                        one.figure(Figure.ENSEMBLE_BIAS, analysis.reference()).hasInterval());
        if (!supported) {
            return Optional.empty();
        }
        return Optional.of(new Claim(
                Claim.Level.TECHNICAL,
                task(study),
                study.cohort().patients() + " " + study.cohort().description() + "; "
                        + Words.count(analysis.lesions().size(), "lesion") + " in all."
                        + (study.tasks().detects() ? " Each patient with a lesion has a twin without any." : ""),
                imaging(study, scanners),
                extraction(study),
                findings + " Brackets are 95% intervals over patients.",
                RealReport.of(study)
                        .map(RealReport::truth)
                        .orElse("The simulated patients' own activity, known exactly, with partial voxels counted."),
                limits
                        + " Merit cannot tell whether a method was tuned on these same patients; if it was, run the study again with "
                        + Words.freshPatients(study) + "."));
    }

    static String task(Study study) {
        List<String> sentences = new ArrayList<>();
        study.tasks()
                .detections()
                .forEach(task -> sentences.add(Prose.heading(Terms.task(task.name())) + " of lesions."));
        if (study.tasks().quantifies()) {
            sentences.add("Quantification of lesions: "
                    + Words.list(study.quantify().quantities().stream()
                            .map(quantity -> quantity.measure().label())
                            .distinct()
                            .toList())
                    + ".");
        }
        RegionsTask regions = study.tasks().regions();
        if (regions != null) {
            sentences.add("Quantification of regions: SUVmean"
                    + (regions.reference() == null ? "." : ", and its ratio to that of " + regions.reference() + "."));
        }
        if (study.tasks().radiomics() != null) {
            sentences.add("Measurement of "
                    + Words.count(study.radiomics().tags().size(), "radiomic feature") + " of lesions.");
        }
        return String.join(" ", sentences);
    }

    static String imaging(Study study, List<String> scanners) {
        Protocol protocol = study.protocol();

        RealCohort real = study.cohort().real();
        boolean imaged = real != null || study.cohort().population() instanceof DigitalTwin;
        String source = real != null && real.patients().raw()
                ? "Measured F-18 PET, with the counts of simulated lesions added,"
                : protocol.setup().simulation() + (imaged ? " from patients' images" : "");
        return source + " on " + (scanners.size() == 1 ? "one scanner, " : scanners.size() + " scanners, ")
                + Words.list(scanners) + protocol.setup().words() + ", at "
                + Words.list(protocol.doses().stream().map(Words::dose).toList()) + ", with "
                + (protocol.thinned() == null
                        ? Words.count(protocol.realizations(), "noise realisation") + " of each"
                        : Words.list(protocol.doses().stream()
                                        .map(dose -> String.valueOf(protocol.realizations(dose)))
                                        .toList())
                                + " noise realisations in that order")
                + ". Methods: "
                + study.methods().stream()
                        .map(method -> method.name() + " is " + method.description())
                        .collect(Collectors.joining("; "))
                + ".";
    }

    static String extraction(Study study) {
        List<String> sentences = new ArrayList<>();
        study.tasks()
                .detections()
                .forEach(task ->
                        sentences.add(Prose.heading(Terms.task(task.name())) + " by " + task.description() + "."));
        if (study.tasks().quantifies()) {
            sentences.add("Automatic measurement at each lesion's known place, within "
                    + Words.list(study.quantify().segmenters().stream()
                            .map(Segmenter::description)
                            .toList()) + ".");
        }
        if (study.tasks().regions() != null) {
            sentences.add("Each region's mean within its true outline.");
        }
        if (!study.estimators().isEmpty()) {
            sentences.add("Estimators work on the projections, and make no image.");
        }
        if (study.tasks().radiomics() != null) {
            sentences.add(
                    "IBSI's features within " + study.radiomics().segmenter().description() + ", with "
                            + MethodsText.brief(study.radiomics().recipe().settings()) + ".");
        }
        return String.join(" ", sentences);
    }
}
