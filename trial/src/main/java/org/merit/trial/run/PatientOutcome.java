package org.merit.trial.run;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.merit.measure.Segmenter;
import org.merit.measure.Uptake;
import org.merit.pet.scan.CountSummary;
import org.merit.trial.study.Arm;
import org.merit.trial.study.DoseLevel;

/**
 * All that a trial keeps of one patient.
 *
 * @param number from 1
 * @param truthSample present if the patient was sampled for pictures, as the first few with lesions are
 * @param samples of each arm's first realisation, for such a patient
 */
public record PatientOutcome(
        int number,
        Truth truth,
        List<ScanOutcome> scans,
        @Nullable Sample truthSample,
        Map<Arm, Sample> samples) {
    /**
     * One scan, and what was measured in its images.
     *
     * @param realization from 1
     * @param uptakes by method and segmenter, one for each lesion
     * @param nmse by method: the squared error over the squared truth, summed in the body without the end slices
     * @param features by method, one for each lesion, if the study has the task radiomics
     */
    public record ScanOutcome(
            DoseLevel dose,
            int realization,
            CountSummary counts,
            Map<Reading, List<Uptake>> uptakes,
            Map<String, Double> nmse,
            Map<String, List<LesionFeatures>> features) {
        public double nmse(String method) {
            return nmse.getOrDefault(method, Double.NaN);
        }

        public Uptake uptake(String method, Segmenter segmenter, int lesionIndex) {
            return Objects.requireNonNull(uptakes.get(new Reading(method, segmenter)))
                    .get(lesionIndex);
        }
    }

    /** One method's image, outlined in one way. */
    public record Reading(String method, Segmenter segmenter) {}

    /** One of the scans, which run through each dose's realisations in turn. */
    public ScanOutcome scan(DoseLevel dose, int realization) {
        int first = 0;
        while (!scans.get(first).dose().equals(dose)) {
            first++;
        }
        return scans.get(first + realization - 1);
    }

    /** A lesion's radiomic features in each realisation of an arm. */
    public List<LesionFeatures> features(Arm arm, int lesionIndex) {
        return scans.stream()
                .filter(scan -> scan.dose().equals(arm.dose()))
                .map(scan -> Objects.requireNonNull(scan.features().get(arm.method()))
                        .get(lesionIndex))
                .toList();
    }

    /** The patient's id in tables. */
    public String id() {
        return String.valueOf(number);
    }
}
