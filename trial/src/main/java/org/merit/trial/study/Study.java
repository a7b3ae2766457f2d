package org.merit.trial.study;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Seed;
import org.merit.core.result.Result;
import org.merit.trial.method.Estimator;
import org.merit.trial.method.Recipe;

/**
 * A whole trial, checked and ready to run.
 *
 * @param methodDoses by name, the doses at which each method is applied
 * @param unsaved the arms whose images are not saved for readers, and those that have none
 * @param sweeps which of the methods are the points of a sweep
 * @param inputs every file that was read for it, the study file first
 * @param warnings doubts that do not stop it
 */
public record Study(
        String name,
        Seed seed,
        Cohort cohort,
        Protocol protocol,
        List<Recipe> methods,
        Map<String, List<DoseLevel>> methodDoses,
        List<Arm> unsaved,
        List<Sweep> sweeps,
        Tasks tasks,
        Compare compare,
        List<Result.Input> inputs,
        List<String> warnings) {
    /** About a week of one processor's time, and a results file that other programs can still open. */
    private static final int MAX_IMAGES = 200_000;

    /** The number of paired differences grows with the square of this. */
    private static final int MAX_ARMS = 120;

    /** For one lesion a patient. All are held in one table. */
    private static final int MAX_FEATURE_VALUES = 5_000_000;

    public Study {
        methods = List.copyOf(methods);
        unsaved = withEstimators(unsaved, methods, methodDoses);
        sweeps = List.copyOf(sweeps);
        inputs = inputs.stream().distinct().toList();
        warnings = List.copyOf(warnings);
        methodDoses = Map.copyOf(methodDoses);
        EstimatorReader.check(methods, tasks, cohort);
        List<DoseLevel> armDoses =
                methodDoses.values().stream().flatMap(List::stream).toList();
        int arms = armDoses.size();
        if (arms > MAX_ARMS) {
            throw new InputException(
                    "methods times doses is " + arms + ", and may be at most " + MAX_ARMS + ". Split the study.");
        }
        long measured = cohort.patients()
                * armDoses.stream().mapToLong(protocol::realizations).sum();
        long images = measured
                + (tasks.detects() ? cohort.patients() : 0)
                        * armDoses.stream()
                                .mapToLong(protocol::twinRealizations)
                                .sum()
                + cohort.training()
                        * armDoses.stream()
                                .mapToLong(protocol::trainingRealizations)
                                .sum();
        if (fits(methods)) {
            Fitting fitting = fitting(methods).orElseThrow();
            images += (long) fitting.patients()
                    * fitting.realizations()
                    * protocol.doses().size();
        }
        if (images > MAX_IMAGES) {
            throw new InputException("patients times realizations times doses times methods"
                    + (tasks.detects() ? ", with twins and training patients," : "") + " is " + images
                    + " images, and may be at most " + MAX_IMAGES + ". Lower one of them.");
        }
        RadiomicsTask radiomics = tasks.radiomics();
        long values = measured * (radiomics == null ? 0 : radiomics.tags().size());
        if (values > MAX_FEATURE_VALUES) {
            throw new InputException("images times radiomic features is " + values + ", and may be at most "
                    + MAX_FEATURE_VALUES + ". Choose fewer families, filters or arms.");
        }
    }

    private static List<Arm> withEstimators(List<Arm> arms, List<Recipe> methods, Map<String, List<DoseLevel>> doses) {
        return Stream.concat(
                        arms.stream(),
                        methods.stream()
                                .filter(method -> !method.makesImage())
                                .flatMap(method -> Objects.requireNonNull(doses.get(method.name())).stream()
                                        .map(dose -> new Arm(method.name(), dose))))
                .distinct()
                .toList();
    }

    public Recipe method(Arm arm) {
        return methods.stream()
                .filter(method -> method.name().equals(arm.method()))
                .findFirst()
                .orElseThrow();
    }

    /** The methods that make no image. */
    public List<Estimator> estimators() {
        return methods.stream()
                .flatMap(recipe -> recipe.method() instanceof Estimator method ? Stream.of(method) : Stream.empty())
                .toList();
    }

    /** The arms that have images. */
    public List<Arm> imageArms() {
        return arms().stream().filter(arm -> method(arm).makesImage()).toList();
    }

    /** The task of measuring lesions, for a study whose tasks {@linkplain Tasks#quantifies include it}. */
    public Quantify quantify() {
        return Objects.requireNonNull(tasks.quantify());
    }

    /** What the methods with {@code iqt} share, for a study that has one. */
    public Fitting fitting() {
        return fitting(methods).orElseThrow();
    }

    /** Whether the trial fits any method itself, and does not only apply saved models. */
    public boolean fits() {
        return fits(methods);
    }

    static boolean fits(List<Recipe> methods) {
        return methods.stream().anyMatch(recipe -> recipe.method() instanceof Transfer.Fitted);
    }

    static Optional<Fitting> fitting(List<Recipe> methods) {
        return methods.stream()
                .flatMap(recipe ->
                        recipe.method() instanceof Transfer method ? Stream.of(method.fitting()) : Stream.empty())
                .findFirst();
    }

    /** The task of computing features, for a study whose tasks include it. */
    public RadiomicsTask radiomics() {
        return Objects.requireNonNull(tasks.radiomics());
    }

    /** Each method at each of its doses, the doses running fastest. */
    public List<Arm> arms() {
        return methods.stream()
                .flatMap(method -> doses(method.name()).stream().map(dose -> new Arm(method.name(), dose)))
                .toList();
    }

    /** The doses at which a method is applied, in the protocol's order. */
    public List<DoseLevel> doses(String method) {
        return Objects.requireNonNull(methodDoses.get(method));
    }

    /** The methods that are applied at a dose. */
    public List<Recipe> methods(DoseLevel dose) {
        return methods.stream()
                .filter(method -> doses(method.name()).contains(dose))
                .toList();
    }

    /** The names of the methods that are applied at a dose, less those that leave its images as they are. */
    public List<String> working(DoseLevel dose) {
        return methods(dose).stream()
                .filter(recipe -> !Transfer.isIdle(recipe.method(), dose))
                .map(Recipe::name)
                .toList();
    }

    /** The settings for the report, with every default filled in. */
    public Map<String, Object> settings() {
        Map<String, Object> named = new LinkedHashMap<>();
        for (Recipe method : methods) {
            Map<String, Object> own = new LinkedHashMap<>(method.settings());
            List<DoseLevel> doses = doses(method.name());
            if (!doses.equals(protocol.doses())) {
                own.put("doses", doses.stream().map(DoseLevel::label).toList());
            }
            named.put(method.name(), own);
        }
        Map<String, @Nullable Object> population = new LinkedHashMap<>(cohort.settings());
        population.put("patients", cohort.patients());
        if (tasks.detects()) {
            population.put("training", cohort.training());
        }
        Map<String, Object> settings = new LinkedHashMap<>();
        settings.put("name", name);
        settings.put("seed", seed.value());
        settings.put("population", population);
        settings.put("scan", protocol.settings(tasks.detects()));
        settings.put("methods", named);
        fitting(methods).ifPresent(fitting -> settings.put("fitting", fitting.settings()));
        settings.put("tasks", tasks.settings());
        settings.put("compare", compare.settings());
        return settings;
    }
}
