package org.merit.trial.run;

import java.util.Map;
import java.util.Objects;
import org.merit.pet.beds.BedSimulator;
import org.merit.pet.scan.Exposure;
import org.merit.trial.cache.Cache;
import org.merit.trial.study.DoseLevel;
import org.merit.trial.study.Protocol;
import org.merit.trial.study.Study;

/** What all the patients of one run share. Only scanned doses have an exposure here. */
record Bench(
        Study study,
        BedSimulator simulator,
        Map<DoseLevel, Exposure> exposures,
        Cache cache,
        Tally tally,
        Models models) {
    Bench with(Models fitted) {
        return new Bench(study, simulator, exposures, cache, tally, fitted);
    }

    Exposure exposure(DoseLevel dose) {
        return Objects.requireNonNull(exposures.get(dose));
    }

    double scanBytes(DoseLevel dose) {
        return SideBySide.BYTES_PER_TRUE * exposure(dose).referenceTrueCounts();
    }

    /** The share of its parent that a dose thinned to the reference patient's true counts keeps. */
    double fraction(DoseLevel dose) {
        DoseLevel parent = dose.parent();
        return ThinnedDoses.fraction(
                dose,
                parent.settings().getOrDefault("true_counts", exposure(parent).referenceTrueCounts()));
    }

    /** The most that one thinned dose's realisations take, which are held together. */
    double thinnedBytes() {
        Protocol protocol = study.protocol();
        return protocol.doses().stream()
                .filter(DoseLevel::isThinned)
                .mapToDouble(dose -> SideBySide.BYTES_PER_TRUE
                        * dose.amount()
                        * Math.max(
                                protocol.realizations(dose),
                                Math.max(protocol.twinRealizations(dose), protocol.trainingRealizations(dose))))
                .max()
                .orElse(0);
    }
}
