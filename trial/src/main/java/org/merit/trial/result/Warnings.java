package org.merit.trial.result;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.merit.core.Numbers;
import org.merit.measure.Segmenter;
import org.merit.measure.Site;
import org.merit.measure.Uptake;
import org.merit.stats.Estimate;
import org.merit.stats.accuracy.Figure;
import org.merit.trial.analysis.Analysis;
import org.merit.trial.analysis.Area;
import org.merit.trial.analysis.DoseFinder;
import org.merit.trial.study.Arm;
import org.merit.trial.study.DoseLevel;
import org.merit.trial.study.Study;
import org.merit.trial.study.Thinned;
import org.merit.workflow.comparison.Prose;
import org.merit.workflow.real.ScannedPatient;

/** What a reader must know about the measurements behind the figures. */
final class Warnings {
    private Warnings() {}

    static List<String> of(Analysis analysis, DoseFinder finder) {
        Study study = analysis.study();
        List<String> warnings = new ArrayList<>(study.warnings());
        warnings.addAll(analysis.outcome().warnings());
        if (analysis.patientsMeasured() == 0) {
            warnings.add(
                    "No patient has a lesion, so every task's figures are undefined. Set population.lesions, or raise --patients.");
        }
        if (!finder.judged().isEmpty()
                && finder.ladders().isEmpty()
                && study.protocol().doses().size() > 1) {
            warnings.add(
                    "No dose lies below the reference's, so no lowest adequate dose is sought. Choose a higher one under compare.reference.");
        }
        ThinningNotes.overlap(analysis).ifPresent(warnings::add);
        addDetection(analysis, warnings);
        if (analysis.patientsMeasured() > 0
                && (study.tasks().quantifies() || study.tasks().regions() != null)) {
            addSingle(study, warnings);
        }
        if (study.tasks().quantifies()) {
            addQuantification(analysis, warnings);
        }
        if (study.tasks().regions() != null) {
            RegionReport.warning(analysis).ifPresent(warnings::add);
        }
        warnings.addAll(new EstimatorReport(analysis).warnings());
        return warnings;
    }

    private static void addDetection(Analysis analysis, List<String> warnings) {
        Study study = analysis.study();
        for (String figure : study.compare().areaMargins().keySet()) {
            if (analysis.areas().stream().noneMatch(area -> area.name().equals(figure))) {
                warnings.add("The margin for " + figure
                        + " is not used, since a patient may have several lesions. Give one for wafroc.");
            }
        }
        for (Area area : analysis.areas()) {
            double least =
                    area.figure(analysis.reference()).value() - area.margin().orElse(Double.NaN);
            if (area.isBounded() && least <= (area.isAuc() ? 0.5 : 0)) {
                warnings.add(
                        "The " + area.title() + " of " + analysis.reference().label()
                                + " is so low that a useless image could meet its margin. Choose a smaller margin, or a task that the reference can do.");
            }
        }
        for (Area area : analysis.leadingAreas()) {
            List<String> perfect = study.arms().stream()
                    .filter(arm -> area.figure(arm).value() > 1 - 1e-9)
                    .map(Arm::label)
                    .toList();
            if (!perfect.isEmpty()) {
                warnings.add(
                        "The " + area.title() + " is 1 for " + Prose.some(perfect)
                                + ", and so has no interval. That shows too few hard cases, and not certainty: make the lesions smaller or fainter, or add patients.");
            }
            if (area.figure(analysis.reference()).value() == 0) {
                warnings.add("The " + area.title() + " of "
                        + analysis.reference().label() + " is 0, so that task can show no loss. "
                        + (area.measured().isPresent()
                                ? "No lesion was both found and measured closely enough: widen the utility, or choose another measure or segmentation."
                                : "No lesion was found: make the lesions larger or brighter, or raise the dose."));
            }
        }
    }

    private static void addSingle(Study study, List<String> warnings) {
        List<String> single = study.protocol().doses().stream()
                .filter(dose -> study.protocol().realizations(dose) < 2)
                .map(DoseLevel::label)
                .toList();
        Thinned thinned = study.protocol().thinned();
        if (!single.isEmpty() && thinned != null) {
            boolean parentCanRepeat =
                    thinned.parentRealizations() < 2 && !(study.cohort().population() instanceof ScannedPatient);
            warnings.add("With one realisation of " + Words.list(single)
                    + ", variance, wSD, RC and wCV are undefined there, and so are differences from them."
                    + (parentCanRepeat
                            ? " For " + thinned.parent().label() + ", set scan.thinned.parent_realizations to 2."
                            : ""));
        } else if (!single.isEmpty()) {
            warnings.add(
                    "With one realisation, variance, wSD, RC and wCV are undefined. Set scan.realizations to 2 or more.");
        }
    }

    private static void addQuantification(Analysis analysis, List<String> warnings) {
        Study study = analysis.study();
        Estimate wcv = analysis.figure(Figure.WCV, analysis.reference());
        if (wcv.hasInterval() && !wcv.note().isEmpty()) {
            warnings.add("For the wCV of " + analysis.leading().label() + " with "
                    + analysis.reference().label() + ", " + wcv.note() + ".");
        }
        long outside = uptakes(analysis, study.quantify().segmenters().get(0))
                .filter(uptake -> Double.isNaN(uptake.volumeMl()))
                .count();
        if (outside > 0) {
            warnings.add(
                    outside
                                    / study.imageArms().stream()
                                            .mapToLong(arm -> study.protocol().realizations(arm.dose()))
                                            .sum()
                            + " of "
                            + Words.count(analysis.lesions().size(), "lesion")
                            + " reach beyond the image, and are left out. Lower the lesions' axial_reach_mm or radial_reach_mm.");
        }
        for (Segmenter segmenter : study.quantify().segmenters()) {
            String all =
                    " of " + Words.count(uptakes(analysis, segmenter).count(), "outline") + " by " + segmenter.name();
            long limited =
                    uptakes(analysis, segmenter).filter(Uptake::reachedLimit).count();
            if (limited > 0) {
                warnings.add(
                        limited + all + " ran into the surroundings and were stopped "
                                + Numbers.plain(Site.SEARCH_MARGIN_MM)
                                + " mm from the lesion. They count in the figures, which therefore flatter this segmentation; see reached_limit in the measurements.");
            }
            long empty = uptakes(analysis, segmenter)
                    .filter(uptake -> uptake.volumeMl() == 0)
                    .count();
            if (empty > 0) {
                warnings.add(empty + all
                        + " are empty. Their volume and TLG count as 0, and they are left out of the figures for SUV.");
            }
        }
    }

    private static Stream<Uptake> uptakes(Analysis analysis, Segmenter segmenter) {
        List<String> imaging =
                analysis.study().imageArms().stream().map(Arm::method).toList();
        return analysis.outcome().patients().stream()
                .flatMap(patient -> patient.scans().stream())
                .flatMap(scan -> scan.uptakes().entrySet().stream())
                .filter(reading -> reading.getKey().segmenter().equals(segmenter))
                .filter(reading -> imaging.contains(reading.getKey().method()))
                .flatMap(reading -> reading.getValue().stream());
    }
}
