package org.merit.trial.study;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.merit.core.Numbers;
import org.merit.core.Workers;
import org.merit.io.yaml.YamlValue;
import org.merit.pet.phantom.LesionSettings;
import org.merit.trial.cache.Key;
import org.merit.workflow.PopulationSettings;
import org.merit.workflow.real.RealPatient;
import org.merit.workflow.real.RealPatients;
import org.merit.workflow.real.RealSettings;
import org.merit.workflow.real.ScannedPatient;

/** Opens a study's real patients, fits its doses to their raw data, and splits them. */
final class RealReader {
    /** By default, observers are trained on no more than one patient in this many. */
    private static final int TRAINING_SHARE = 3;

    private final YamlValue cases;
    private final RealSettings settings;
    private @Nullable RealPatients patients;

    RealReader(YamlValue cases, RealSettings settings) {
        this.cases = cases;
        this.settings = settings;
    }

    LesionSettings lesions() {
        return settings.lesions();
    }

    /** Raw data have one dose, which is named after the reference patient's true counts, and exist once. */
    YamlValue measuredDose(YamlValue scan) {
        if (!cases.locate(() -> RealPatients.listsScans(settings.cases()))) {
            return scan;
        }
        Map<String, YamlValue> given = scan.entries();
        for (String key : List.of("true_counts", "activity_mbq", "duration_s", "uptake_min")) {
            if (given.containsKey(key)) {
                throw given.get(key)
                        .error("cannot be set for raw data, which have the dose that was measured and none above it."
                                + " Give lower doses as in thinned: {net_trues: [1M, 5M]}.");
            }
        }
        String trues =
                Numbers.count(((ScannedPatient) patients().reference()).counts().trues());
        YamlValue measured = scan.with("true_counts", cases.withText(trues));
        return given.containsKey("realizations") || given.containsKey("thinned")
                ? measured
                : measured.with("realizations", cases.withText("1"));
    }

    /**
     * Splits the table.
     *
     * @param evaluated null for all who are left
     * @param training null for up to {@code enough}
     * @param enough to train observers on; 0 if there are none
     */
    Cohort open(Protocol protocol, @Nullable Integer evaluated, int fitting, @Nullable Integer training, int enough) {
        RealPatients all = patients();
        int size = all.all().size();
        int observers = enough == 0
                ? 0
                : Objects.requireNonNullElse(
                        training,
                        Math.min(enough, Math.max(CohortReader.LEAST_TRAINING, (size - fitting) / TRAINING_SHARE)));
        int number = Objects.requireNonNullElse(evaluated, Math.max(1, size - fitting - observers));
        if (number + fitting + observers > size) {
            throw cases.error("has too few patients: " + size + ", where the study needs "
                    + (number + fitting + observers) + ". That is "
                    + (evaluated == null ? "at least " : "") + number + " to evaluate (population.patients)"
                    + (fitting == 0 ? "" : ", " + fitting + " to fit methods (fitting.patients)")
                    + (observers == 0 ? "" : ", " + observers + " to train observers (population.training)")
                    + ". A real patient is used only once: add rows, or lower these numbers.");
        }
        RealCohort real = new RealCohort(all, number, fitting, observers);
        if (all.raw()) {
            requireMeasured(protocol, real);
        }
        Key key = Key.ROOT
                .with("cases", all.all().stream().map(RealPatient::identity).toList())
                .with("tissues", settings.tissues())
                .with("voxel_mm", settings.voxelMm())
                .with("lesions", all.settings().lesions());
        return new Cohort(all.reference(), number, observers, description(all), false, asMap(all), key, real);
    }

    RealPatients patients() {
        if (patients == null) {
            patients = RealPatients.read(settings, Workers.all());
        }
        return patients;
    }

    private void requireMeasured(Protocol protocol, RealCohort real) {
        DoseLevel measured = protocol.scanned().get(0);
        if (protocol.realizations(measured) > 1 || protocol.twinRealizations(measured) > 1) {
            throw cases.error(
                    "holds raw data, which were measured once. Only thinned doses can have more realisations: add scan.thinned, and leave out its parent_realizations.");
        }
        List<RealPatient> all = real.patients().all();
        for (DoseLevel dose : protocol.doses()) {
            for (int n = 1;
                    n <= all.size() && dose.kept() != null && dose.kept().net();
                    n++) {
                double netTrues = ((ScannedPatient) all.get(n - 1)).netTrues();
                if (!(dose.amount() < netTrues) && !real.use(n).equals(RealCohort.UNUSED)) {
                    throw cases.error("patient " + n + " has only " + Numbers.count(netTrues)
                            + " net trues, and thinning cannot give " + Numbers.count(dose.amount())
                            + ". Lower scan.thinned.net_trues, or remove the patient.");
                }
            }
        }
    }

    private static String description(RealPatients all) {
        LesionSettings lesions = all.settings().lesions();
        return "real patients, from " + (all.raw() ? "their raw data" : "their PET and CT images") + ", each given "
                + lesions.describe()
                + (all.raw()
                                && lesions.contrast() == null
                                && lesions.perPatient().high() > 0
                        ? " above the tissue's"
                        : "");
    }

    private Map<String, @Nullable Object> asMap(RealPatients all) {
        Map<String, @Nullable Object> map = new LinkedHashMap<>();
        map.put("cases", settings.cases().toString());
        if (!settings.tissues().isEmpty()) {
            map.put(
                    "tissues",
                    settings.tissues().entrySet().stream()
                            .map(entry -> entry.getKey() + ": "
                                    + entry.getValue().tissue().text())
                            .toList());
        }
        map.put("voxel_mm", settings.voxelMm());
        map.put("lesions", PopulationSettings.lesionMap(all.settings().lesions()));
        return map;
    }
}
