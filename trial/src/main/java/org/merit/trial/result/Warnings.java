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
import org.merit.trial.study.Study;

/** What a reader must know about the measurements behind the figures. */
final class Warnings {
    private Warnings() {}

    static List<String> of(Analysis analysis) {
        Study study = analysis.study();
        List<String> warnings = new ArrayList<>(study.warnings());
        if (analysis.lesions().isEmpty()) {
            warnings.add(
                    "No patient has a lesion, so every figure is undefined. Set population.lesions, or raise --patients.");
        } else if (study.protocol().realizations() < 2) {
            warnings.add(
                    "With one realisation, variance, wSD, RC and wCV are undefined. Set scan.realizations to 2 or more.");
        }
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
                    outside / (study.arms().size() * (long) study.protocol().realizations()) + " of "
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
        return warnings;
    }

    private static Stream<Uptake> uptakes(Analysis analysis, Segmenter segmenter) {
        return analysis.outcome().patients().stream()
                .flatMap(patient -> patient.scans().stream())
                .flatMap(scan -> scan.uptakes().entrySet().stream())
                .filter(reading -> reading.getKey().segmenter().equals(segmenter))
                .flatMap(reading -> reading.getValue().stream());
    }
}
