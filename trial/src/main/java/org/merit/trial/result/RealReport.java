package org.merit.trial.result;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.merit.core.Numbers;
import org.merit.core.result.NamedTable.Shown;
import org.merit.core.result.Result;
import org.merit.core.result.Table;
import org.merit.pet.phantom.ImageNoise;
import org.merit.trial.study.RealCohort;
import org.merit.trial.study.Study;
import org.merit.workflow.real.ImagedPatient;
import org.merit.workflow.real.RealPatients;
import org.merit.workflow.real.ScannedPatient;
import org.merit.workflow.real.SourceQuality;

/** What a reader must know about a trial's real patients: what their data already carry, and what is known of the truth. */
final class RealReport {
    private static final String OWN_LESIONS =
            "The patients may have lesions of their own. These are in no table and stay in the twins,"
                    + " so an observer that finds one is scored as wrong, and an added lesion may lie beside one.";

    private final RealCohort cohort;
    private final RealPatients patients;

    private RealReport(RealCohort cohort) {
        this.cohort = cohort;
        this.patients = cohort.patients();
    }

    /** Empty if the patients are simulated. */
    static Optional<RealReport> of(Study study) {
        return Optional.ofNullable(study.cohort().real()).map(RealReport::new);
    }

    void addTo(Result.Builder result) {
        result.section("The real patients");
        if (patients.raw()) {
            rawParagraphs().forEach(result::paragraph);
        } else {
            result.paragraph(carried());
            result.paragraph(
                    "The simulation takes these images as the true activity, and adds the scanner's blur and fresh noise to what they carry."
                            + " The background is therefore blurred twice, and its old noise is the same at every dose and in every realisation."
                            + " Added lesions are drawn on a fine grid, replace the tissue, and are blurred once.");
        }
        result.paragraph(OWN_LESIONS);
        result.table(
                "real_patients",
                "Each patient's source data",
                "Patients are numbered in the order of the table of cases. None has two uses.",
                patients.raw() ? scans() : images(),
                Shown.REPORT);
    }

    /** The claim's reference standard. */
    String truth() {
        return patients.raw()
                ? "An added lesion's own uptake, known exactly, plus the mean of the tissue under it in the image of all the measured counts."
                        + " That image, with its noise and blur, stands for the truth elsewhere."
                : "The added lesions' own activity, known exactly, with partial voxels counted. Elsewhere the patients' PET images, with their noise and blur, stand for the truth.";
    }

    /** What no number of patients would mend. */
    String limits() {
        return (patients.raw()
                        ? "The counts are measured, but the lesions are simulated with the model that also reconstructs them, and do not move with breathing."
                                + " Thinned scans share their parent's counts, so real scans repeat less well."
                        : "The scans are simulated from images that already carry noise and blur. No new motion, mismatch between PET and CT, or calibration or injection error is added, so real scans repeat less well.")
                + " The patients may have lesions of their own.";
    }

    private List<String> rawParagraphs() {
        return List.of(
                "The scans are the patients' own counts, with the noise, blur and motion that they were measured with. The full dose is all of them, and is named after"
                        + " the true counts of the patient of median weight, whose activity and time the other tables give.",
                "Only the lesions are simulated, with each scan's attenuation, exposure and efficiencies, and their counts are added to the measured ones; attenuation is not changed."
                        + " The truth of a lesion is its added uptake, which is exact, plus the mean of the tissue under it."
                        + " That mean is read from the unfiltered OSEM image of all the counts without the lesion, so it has that image's noise and bias."
                        + " A twin is the same scan without the lesions' counts.");
    }

    private String carried() {
        List<SourceQuality> all = patients.all().stream()
                .limit(cohort.evaluated())
                .map(patient -> ((ImagedPatient) patient).quality())
                .toList();
        List<Double> noise = all.stream()
                .map(SourceQuality::noise)
                .filter(Objects::nonNull)
                .map(found -> 100 * found.cov())
                .toList();
        List<String> blurs = new ArrayList<>();
        for (SourceQuality.Basis basis : SourceQuality.Basis.values()) {
            List<Double> widths = all.stream()
                    .filter(one -> one.basis() == basis)
                    .map(SourceQuality::blurFwhmMm)
                    .toList();
            if (!widths.isEmpty()) {
                blurs.add((basis == SourceQuality.Basis.UNKNOWN
                                ? "unknown"
                                : range(widths) + " mm FWHM (" + basis.text() + ")")
                        + " in " + Words.count(widths.size(), "patient"));
            }
        }
        boolean bound = all.stream()
                .anyMatch(one ->
                        one.basis() == SourceQuality.Basis.HEADER || one.basis() == SourceQuality.Basis.ESTIMATED);
        return (noise.isEmpty()
                        ? "The noise of the evaluated patients' images could not be measured: no uniform tissue holds enough voxels."
                        : "The evaluated patients' images already carry noise of " + range(noise)
                                + "%: the SD over the mean in a " + Numbers.plain(ImageNoise.SPHERE_MM)
                                + " mm sphere of uniform tissue, which includes that tissue's own texture.")
                + " Their blur is " + Words.list(blurs) + "."
                + (bound
                        ? " A post-filter, or the smoothness of noise, leaves out the scanner's own resolution, so the true blur is wider. The column fwhm_mm can state it."
                        : "");
    }

    private static String range(List<Double> values) {
        String low = Numbers.rounded(Collections.min(values), 2);
        String high = Numbers.rounded(Collections.max(values), 2);
        return low.equals(high) ? low : low + " to " + high;
    }

    private Table images() {
        Table.Builder table = Table.withColumns(
                "patient",
                "use",
                "weight_kg",
                "bed_z_mm",
                "noise_percent",
                "noise_tissue",
                "tissue_suv",
                "blur_fwhm_mm",
                "blur_from",
                "reconstruction");
        for (int n = 1; n <= patients.all().size(); n++) {
            ImagedPatient patient = (ImagedPatient) patients.all().get(n - 1);
            SourceQuality quality = patient.quality();
            ImageNoise noise = quality.noise();
            table.row(
                    String.valueOf(n),
                    cohort.use(n),
                    patient.checked().weightKg(),
                    patient.checked().isocentre().z(),
                    noise == null ? null : 100 * noise.cov(),
                    noise == null ? null : noise.tissue().text(),
                    noise == null ? null : noise.suv(),
                    quality.blurFwhmMm(),
                    quality.basis().text(),
                    quality.reconstruction());
        }
        return table.build();
    }

    private Table scans() {
        Table.Builder table =
                Table.withColumns("patient", "use", "weight_kg", "activity_mbq", "duration_s", "prompts", "net_trues");
        for (int n = 1; n <= patients.all().size(); n++) {
            ScannedPatient patient = (ScannedPatient) patients.all().get(n - 1);
            table.row(
                    String.valueOf(n),
                    cohort.use(n),
                    patient.checked().weightKg(),
                    patient.exposure().activityMBq(),
                    patient.exposure().durationS(),
                    patient.counts().prompts(),
                    Math.round(patient.netTrues()));
        }
        return table.build();
    }
}
