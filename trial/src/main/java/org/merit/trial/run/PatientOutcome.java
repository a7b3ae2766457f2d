package org.merit.trial.run;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.merit.measure.Segmenter;
import org.merit.measure.Uptake;
import org.merit.pet.events.Shares;
import org.merit.pet.scan.CountSummary;
import org.merit.stats.accuracy.Repeats;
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
        Map<Arm, Sample> samples,
        RegionOutcome regional) {
    /** For a study with neither an estimator nor the task regions. */
    public PatientOutcome(
            int number, Truth truth, List<ScanOutcome> scans, @Nullable Sample truthSample, Map<Arm, Sample> samples) {
        this(number, truth, scans, truthSample, samples, RegionOutcome.NONE);
    }

    /**
     * One scan, and what was measured in its images.
     *
     * @param realization from 1
     * @param uptakes by method and segmenter, one for each lesion
     * @param nmse by method: the squared error over the squared truth, summed in the body without the end slices
     * @param features by method, one for each lesion, if the study has the task radiomics
     * @param imageFigures by method, in the order of {@link ImageFigure#ALL}
     */
    public record ScanOutcome(
            DoseLevel dose,
            int realization,
            CountSummary counts,
            Map<Reading, List<Uptake>> uptakes,
            Map<String, Double> nmse,
            Map<String, List<LesionFeatures>> features,
            Map<String, List<Double>> imageFigures) {
        public double figure(String method, ImageFigure figure) {
            List<Double> all = imageFigures.get(method);
            return all == null ? Double.NaN : all.get(ImageFigure.ALL.indexOf(figure));
        }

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

    /** A dose's realisations. */
    public List<ScanOutcome> scans(DoseLevel dose) {
        return scans.stream().filter(scan -> scan.dose().equals(dose)).toList();
    }

    /** One of a dose's realisations. Past its last, they start again, so that any two doses can be paired. */
    public ScanOutcome scan(DoseLevel dose, int realization) {
        List<ScanOutcome> own = scans(dose);
        return own.get((realization - 1) % own.size());
    }

    /** How the realisations of a thinned dose share the counts of their parent. */
    public Shares shares(DoseLevel thinned) {
        List<ScanOutcome> own = scans(thinned);
        return new Shares(
                own.get(0).counts().trues() / scan(thinned.parent(), 1).counts().trues(), own.size());
    }

    /**
     * Repeated measurements with the variance that independent scans would show. Disjoint realisations of a Poisson
     * scan are independent. Those that share a part c of their counts have the correlation c, so their spread is
     * 1 - c of the variance: exactly for a sum of counts, and to first order for any other measurement.
     */
    public Repeats asIndependent(DoseLevel dose, Repeats seen) {
        return dose.isThinned()
                ? new Repeats(
                        seen.patient(),
                        seen.lesion(),
                        seen.truth(),
                        seen.count(),
                        seen.mean(),
                        seen.variance() / (1 - shares(dose).overlap()))
                : seen;
    }

    /** A lesion's radiomic features in each realisation of an arm. */
    public List<LesionFeatures> features(Arm arm, int lesionIndex) {
        return scans(arm.dose()).stream()
                .map(scan -> Objects.requireNonNull(scan.features().get(arm.method()))
                        .get(lesionIndex))
                .toList();
    }

    /** The patient's id in tables. */
    public String id() {
        return String.valueOf(number);
    }
}
