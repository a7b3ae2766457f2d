package org.merit.trial.study;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Require;
import org.merit.core.Seed;
import org.merit.core.result.Result;
import org.merit.io.InputFiles;
import org.merit.io.yaml.Yaml;
import org.merit.io.yaml.YamlBlock;
import org.merit.io.yaml.YamlValue;
import org.merit.trial.method.Recipe;

/** Reads a study file. Whatever is wrong with it comes out here, before any patient is scanned. */
public final class StudyFile {
    private StudyFile() {}

    /**
     * Reads a plain study, and the files that it names, whose paths start from its own folder. Any other {@link
     * StudyKind} is refused.
     *
     * @param patients in place of the file's, if given
     * @param seed in place of the file's, if given
     */
    public static Study read(Path file, @Nullable Integer patients, @Nullable Long seed) {
        return read(Yaml.read(file), file, patients, seed);
    }

    /** The same for a file's document, which may have been changed with {@link YamlValue#with}. */
    public static Study read(YamlValue document, Path file, @Nullable Integer patients, @Nullable Long seed) {
        return read(document, file, patients, seed, Variant.NONE);
    }

    static Study read(YamlValue document, Path file, @Nullable Integer patients, @Nullable Long seed, Variant variant) {
        StudyKind kind = StudyKind.of(document);
        if (kind != StudyKind.PLAIN) {
            throw kind.place(document)
                    .error("a study with " + kind.words() + " is more than one Study. Run it with Trials.run.");
        }
        if (patients != null) {
            Require.between("--patients", patients, 1, Cohort.MAX_PATIENTS);
        }
        YamlBlock root = document.block(
                "name",
                "seed",
                "population",
                "scan",
                "methods",
                "fitting",
                "tasks",
                "compare",
                "saved_images",
                "uncertain",
                "digital_twin",
                "dynamic");
        Path folder = Objects.requireNonNullElse(file.getParent(), Path.of(""));
        List<Result.Input> inputs = new ArrayList<>(List.of(InputFiles.describe(file)));
        List<String> warnings = new ArrayList<>();
        String name = root.get("name").text("Virtual trial " + file.getFileName());
        long ownSeed = root.has("seed") ? root.get("seed").longInteger() : 1;
        CohortReader population = new CohortReader(
                root.get("population"), Protocol.scanner(root.get("scan"), folder), variant.alongside(), folder);
        Protocol protocol = variant.change()
                .apply(Protocol.read(
                        population.withMeasuredDose(root.get("scan")),
                        folder,
                        read -> inputs.add(InputFiles.describe(read))));
        Sweeps sweeps = new Sweeps(root.get("methods"));
        Fitting fitting = Fitting.read(root.get("fitting"), protocol);
        List<Recipe> methods = MethodsReader.read(sweeps, protocol, fitting, folder, inputs::add);
        if (root.has("fitting") && methods.stream().noneMatch(method -> method.method() instanceof Transfer)) {
            warnings.add("fitting is not used, since no method has iqt.");
        }
        Tasks tasks = Tasks.read(root.get("tasks"), protocol, population::detectable);
        Map<String, List<DoseLevel>> methodDoses = DoseNames.limits(sweeps.methods(), methods, protocol.doses());
        requireMethodForEachDose(root.get("methods"), methodDoses, protocol);
        List<Arm> unsaved = SavedArms.leftOut(root.get("saved_images"), methods, methodDoses, protocol.doses());
        Compare compare =
                Compare.read(sweeps.withReference(root.get("compare")), methods, methodDoses, tasks, warnings::add);
        // A saved model needs no patients, but those whom it was fitted on can be held back.
        boolean saved = methods.stream().anyMatch(method -> method.method() instanceof Transfer.Saved);
        boolean holdsBack =
                Study.fits(methods) || (saved && root.get("fitting").entries().containsKey("patients"));
        Cohort cohort = variant.cohort() != null
                ? variant.cohort().open(protocol, inputs::add, warnings::add)
                : population.open(
                        protocol,
                        tasks.detects(),
                        holdsBack ? fitting.patients() : 0,
                        patients,
                        inputs::add,
                        warnings::add);
        if (saved && cohort.real() != null) {
            warnings.add("Merit cannot tell whether a saved model was fitted on these patients, which would flatter it."
                    + " Remove any such rows: a trial that fitted it marks them in its table real_patients.");
        }
        try {
            return new Study(
                    name,
                    new Seed(Objects.requireNonNullElse(seed, ownSeed)),
                    cohort,
                    protocol,
                    methods,
                    methodDoses,
                    unsaved,
                    sweeps.all(),
                    tasks,
                    compare,
                    inputs,
                    warnings);
        } catch (InputException e) {
            throw e.in(file);
        }
    }

    private static void requireMethodForEachDose(
            YamlValue methods, Map<String, List<DoseLevel>> methodDoses, Protocol protocol) {
        for (DoseLevel dose : protocol.doses()) {
            if (methodDoses.values().stream().noneMatch(own -> own.contains(dose))) {
                throw methods.error("has no method for the dose " + dose.label()
                        + ". Add it to a method's doses, or remove it from scan.");
            }
        }
    }
}
