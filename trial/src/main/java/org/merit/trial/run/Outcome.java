package org.merit.trial.run;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.merit.pet.scan.Exposure;
import org.merit.trial.study.DoseLevel;

/**
 * What running a study gives: the injection and time of each dose, and the patients in order.
 *
 * @param detections one for each detection task, in the study's order; localize has a second, for LROC, if no patient
 *     can have two lesions
 * @param warnings doubts about the observers' training
 */
public record Outcome(
        Map<DoseLevel, Exposure> exposures,
        List<PatientOutcome> patients,
        List<TaskOutcome> detections,
        List<String> warnings) {
    public Exposure exposure(DoseLevel dose) {
        return Objects.requireNonNull(exposures.get(dose));
    }

    /** The true counts of the reference patient: as the study gives them, or as its activity and time work out. */
    public double trueCounts(DoseLevel dose) {
        return dose.settings()
                .getOrDefault("true_counts", Math.rint(exposure(dose).referenceTrueCounts()));
    }

    /** The greatest part of its counts that one realisation of a dose shares with another, in any patient. */
    public double overlap(DoseLevel dose) {
        return dose.isThinned()
                ? patients.stream()
                        .mapToDouble(patient -> patient.shares(dose).overlap())
                        .max()
                        .orElse(0)
                : 0;
    }
}
