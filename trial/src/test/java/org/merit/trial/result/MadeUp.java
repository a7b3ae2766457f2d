package org.merit.trial.result;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.function.Function;
import java.util.function.ToDoubleBiFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.merit.core.image.Vec3;
import org.merit.core.result.Result;
import org.merit.core.result.Table;
import org.merit.measure.Segmenter;
import org.merit.measure.Uptake;
import org.merit.pet.scan.CountSummary;
import org.merit.pet.scan.Exposure;
import org.merit.stats.study.Case;
import org.merit.stats.study.Cases;
import org.merit.stats.study.Paradigm;
import org.merit.stats.study.Reading;
import org.merit.trial.analysis.Analysis;
import org.merit.trial.analysis.DoseFinder;
import org.merit.trial.method.Recipe;
import org.merit.trial.run.Outcome;
import org.merit.trial.run.PatientOutcome;
import org.merit.trial.run.PatientOutcome.ScanOutcome;
import org.merit.trial.run.TaskOutcome;
import org.merit.trial.run.Truth;
import org.merit.trial.run.Truth.KnownLesion;
import org.merit.trial.study.Arm;
import org.merit.trial.study.DetectionTask;
import org.merit.trial.study.DoseLevel;
import org.merit.trial.study.Study;
import org.merit.trial.study.StudyFile;

/**
 * A trial without scans. Each patient has a lesion of 8 mm and one of 20 mm, scanned once, with ratings from the
 * binormal model: a lesion adds d' to a unit normal, so the true AUC is Φ(d' / √2). Arms share most of their noise.
 */
final class MadeUp {
    static final double TRUE_SUV = 5;
    private static final List<Double> DIAMETERS_MM = List.of(8.0, 20.0);

    final Study study;
    ToDoubleBiFunction<Arm, Double> dPrime = (arm, diameterMm) -> 1.2;
    ToDoubleFunction<Arm> nmse = arm -> 0.1;
    ToDoubleFunction<Arm> bias = arm -> 0;
    Function<DoseLevel, Exposure> exposure = dose -> dose.settings().containsKey("true_counts")
            ? new Exposure(setting(dose, "true_counts") / 1e5, 60, 180, setting(dose, "true_counts"))
            : new Exposure(setting(dose, "activity_mbq"), 60, setting(dose, "duration_s"), 1e6);

    /** @param yaml a study without its population */
    MadeUp(Path folder, int patients, String yaml) throws IOException {
        study = StudyFile.read(
                Files.writeString(
                        folder.resolve("study.yaml"),
                        "population: {phantom: cylinder, voxel_mm: 6, lesions: {per_patient: 2, diameter_mm: [8, 20], suv: 5}}\n"
                                + yaml),
                patients,
                null);
    }

    static double setting(DoseLevel dose, String key) {
        return Objects.requireNonNull(dose.settings().get(key));
    }

    Analysis analysis(long seed) {
        Random random = new Random(seed);
        Map<DoseLevel, Exposure> exposures = new HashMap<>();
        study.protocol().doses().forEach(dose -> exposures.put(dose, exposure.apply(dose)));
        List<PatientOutcome> patients = IntStream.rangeClosed(1, study.cohort().patients())
                .mapToObj(number -> patient(number, random))
                .toList();
        List<TaskOutcome> tasks = study.tasks().detections().stream()
                .map(task -> rated(task, random))
                .toList();
        return new Analysis(study, new Outcome(exposures, patients, tasks, List.of()));
    }

    private PatientOutcome patient(int number, Random random) {
        Vec3 origin = new Vec3(0, 0, 0);
        List<KnownLesion> lesions = IntStream.range(0, 2)
                .mapToObj(i -> new KnownLesion(i + 1, "lung", origin, DIAMETERS_MM.get(i), uptake(TRUE_SUV)))
                .toList();
        List<ScanOutcome> scans = new ArrayList<>();
        for (DoseLevel dose : study.protocol().doses()) {
            Map<PatientOutcome.Reading, List<Uptake>> uptakes = new HashMap<>();
            Map<String, Double> errors = new HashMap<>();
            for (Recipe method : study.methods()) {
                Arm arm = new Arm(method.name(), dose);
                errors.put(method.name(), nmse.applyAsDouble(arm) * (1 + 0.05 * random.nextGaussian()));
                for (Segmenter segmenter : study.tasks().segmenters()) {
                    uptakes.put(
                            new PatientOutcome.Reading(method.name(), segmenter),
                            lesions.stream()
                                    .map(lesion -> uptake(
                                            TRUE_SUV * (1 + bias.applyAsDouble(arm) + 0.02 * random.nextGaussian())))
                                    .toList());
                }
            }
            scans.add(new ScanOutcome(dose, 1, new CountSummary(1, 1, 0, 0), uptakes, errors, Map.of(), Map.of()));
        }
        return new PatientOutcome(number, new Truth(70, origin, lesions), scans, null, Map.of());
    }

    private static Uptake uptake(double suv) {
        return new Uptake(suv, suv, suv, 1, false);
    }

    /** A patient's cases are the small lesion, the large one, and their places in the twin. */
    private TaskOutcome rated(DetectionTask task, Random random) {
        int count = 4 * study.cohort().patients();
        Cases cases = new Cases(IntStream.range(0, count)
                .mapToObj(k -> Case.of("c" + k, String.valueOf(k / 4 + 1), k % 4 < 2))
                .toList());
        List<Double> diametersMm =
                IntStream.range(0, count).mapToObj(k -> DIAMETERS_MM.get(k % 2)).toList();
        double[] shared = IntStream.range(0, count)
                .mapToDouble(k -> random.nextGaussian())
                .toArray();
        Map<Arm, Reading> readings = new HashMap<>();
        for (Arm arm : study.arms()) {
            readings.put(
                    arm,
                    Reading.rated(
                            cases,
                            IntStream.range(0, count)
                                    .mapToDouble(k -> 0.96 * shared[k]
                                            + 0.28 * random.nextGaussian()
                                            + (cases.diseased(k) ? dPrime.applyAsDouble(arm, diametersMm.get(k)) : 0))
                                    .toArray()));
        }
        return new TaskOutcome(task, Paradigm.ROC, cases, diametersMm.subList(0, count / 2), diametersMm, readings);
    }

    static String answer(Analysis analysis) {
        return String.join("\n", new Findings(analysis, new DoseFinder(analysis)).answer());
    }

    static Table lowestDose(Analysis analysis) {
        Result.Builder result = Result.builder("trial", "Made up");
        new DoseReport(analysis, new DoseFinder(analysis)).addTo(result);
        return result.build().table("lowest_dose");
    }
}
