package org.merit.trial.study;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.merit.core.result.Result;
import org.merit.io.InputFiles;
import org.merit.io.image.ImageFiles;
import org.merit.io.yaml.YamlBlock;
import org.merit.io.yaml.YamlValue;
import org.merit.pet.phantom.LesionSettings;
import org.merit.pet.phantom.Population;
import org.merit.pet.phantom.Range;
import org.merit.pet.phantom.Region;
import org.merit.pet.phantom.Tissue;
import org.merit.pet.phantom.TwinnedPopulation;
import org.merit.pet.phantom.Voxels;
import org.merit.pet.scanner.Scanner;
import org.merit.trial.cache.Key;
import org.merit.workflow.PopulationSettings;
import org.merit.workflow.PopulationSettings.BuiltIn;
import org.merit.workflow.PopulationSettings.LabelFiles;
import org.merit.workflow.real.RealSettings;

/** Reads a study's {@code population} block. */
final class CohortReader {
    private static final int DEFAULT_PATIENTS = 20;

    /** Enough to know the mean lesion in each channel. The covariance comes from many more places without lesions. */
    private static final int TRAINING_LESIONS = 36;

    static final int LEAST_TRAINING = 2;

    private final YamlBlock block;
    private final @Nullable PopulationSettings phantoms;
    private final @Nullable RealReader real;
    private final @Nullable Integer patients;
    private final @Nullable Integer training;

    /** @param alongside other scanners, in whose fields the lesions must lie too */
    CohortReader(YamlValue value, Scanner scanner, List<Scanner> alongside, Path folder) {
        List<Scanner> all =
                Stream.concat(Stream.of(scanner), alongside.stream()).toList();
        block = value.block(
                "phantom", "cases", "patients", "training", "lesions", "voxel_mm", "sphere_ratio", "ratios");
        block.notBoth("phantom", "cases");
        patients = block.has("patients") ? block.get("patients").integer(1, Cohort.MAX_PATIENTS) : null;
        training = block.has("training") ? block.get("training").integer(1, Cohort.MAX_PATIENTS) : null;
        double voxelMm = block.get("voxel_mm").number(1, 8, Voxels.DEFAULT_MM);
        if (block.has("cases") || (block.get("phantom").isBlock() && map().has("cases"))) {
            real = realPatients(scanner, all, voxelMm, folder);
            phantoms = null;
            return;
        }
        real = null;
        PopulationSettings.Source source = block.get("phantom").isBlock() ? labels(folder) : builtIn();
        LesionSettings lesions =
                block.has("lesions") || !(source instanceof BuiltIn builtIn) || builtIn.hasUsualLesions()
                        ? LesionsReader.read(block.get("lesions"), all)
                        : null;
        phantoms = block.locate(() -> new PopulationSettings(source, voxelMm, lesions));
    }

    /** A study's {@code scan} block, with the dose that was measured if the patients are raw data. */
    YamlValue withMeasuredDose(YamlValue scan) {
        return real == null ? scan : real.measuredDose(scan);
    }

    /** The lesions that a detection task looks for, if the population can have twins without them. */
    LesionSettings detectable(YamlValue task) {
        LesionSettings lesions = real != null ? real.lesions() : settings().lesions();
        if (real == null
                && settings().source() instanceof BuiltIn builtIn
                && builtIn.name().equals("revolver")) {
            throw task.error(
                    "needs a twin without lesions, and the syringes of revolver are part of it. Use the phantom cylinder with lesions, or remove this task.");
        }
        if (lesions == null) {
            throw task.error(
                    settings().source() instanceof BuiltIn builtIn
                                    && builtIn.name().equals("nema-iq")
                            ? "needs a twin without lesions, and the spheres of nema-iq are part of it. Use the phantom cylinder with lesions, or remove this task."
                            : "needs lesions to detect. Add lesions under population, or remove this task.");
        }
        if (lesions.perPatient().high() == 0) {
            throw task.error("needs lesions to detect. Raise population.lesions.per_patient above 0.");
        }
        return lesions;
    }

    private int training(Population population) {
        return Objects.requireNonNullElse(
                training,
                enough(((TwinnedPopulation) population).randomLesions().settings()));
    }

    private static int enough(LesionSettings lesions) {
        int each = (int) lesions.perPatient().high();
        return Math.max(LEAST_TRAINING, (TRAINING_LESIONS + each - 1) / each);
    }

    private PopulationSettings settings() {
        return Objects.requireNonNull(phantoms);
    }

    private RealReader realPatients(Scanner scanner, List<Scanner> all, double voxelMm, Path folder) {
        requireNoRatios();
        YamlBlock map = map();
        for (String key : List.of("labels", "ct", "weight_kg")) {
            if (map.has(key)) {
                throw map.get(key).error("does not go with cases. Make it a column of that table.");
            }
        }
        YamlValue cases = (block.has("cases") ? block : map).get("cases");
        return new RealReader(
                cases,
                new RealSettings(
                        cases.path(folder),
                        tissues(map),
                        LesionsReader.read(block.get("lesions"), all),
                        voxelMm,
                        scanner));
    }

    private YamlBlock map() {
        return block.get("phantom").block("labels", "ct", "tissues", "weight_kg", "cases");
    }

    private BuiltIn builtIn() {
        Double ratio = block.has("sphere_ratio") ? block.get("sphere_ratio").number(0, 100) : null;
        Map<Tissue, Range> ratios = RatiosReader.read(block.get("ratios"));
        return block.get("phantom")
                .locate(() -> new BuiltIn(block.get("phantom").text("torso"), ratio, ratios));
    }

    private void requireNoRatios() {
        if (block.has("sphere_ratio")) {
            throw block.get("sphere_ratio").error("applies only to nema-iq. Remove it.");
        }
        if (block.has("ratios")) {
            throw block.get("ratios").error("applies only to brain. Remove it.");
        }
    }

    private static Map<Integer, Region> tissues(YamlBlock map) {
        Map<Integer, Region> tissues = new TreeMap<>();
        map.get("tissues").entries().forEach((label, meaning) -> {
            if (!label.matches("\\d{1,6}") || tissues.put(Integer.valueOf(label), region(meaning)) != null) {
                throw meaning.error("each key must be the number of a different label, as in {1: liver, 2: kidney}.");
            }
        });
        return tissues;
    }

    private LabelFiles labels(Path folder) {
        requireNoRatios();
        YamlBlock map = map();
        return new LabelFiles(
                map.get("labels").path(folder),
                map.has("ct") ? map.get("ct").path(folder) : null,
                tissues(map),
                map.has("weight_kg") ? map.get("weight_kg").number(0.01, 500) : null);
    }

    private static Region region(YamlValue meaning) {
        if (!meaning.isBlock()) {
            return Region.of(LesionsReader.tissue(meaning));
        }
        YamlBlock region = meaning.block("tissue", "suv");
        Tissue tissue = LesionsReader.tissue(region.get("tissue"));
        return region.locate(() -> new Region(tissue, region.get("suv").number(0, 200, tissue.suv())));
    }

    /** Reads the files and checks that the lesions fit, which takes a moment, so it comes after the other checks. */
    Cohort open(
            Protocol protocol,
            boolean detects,
            int fitting,
            @Nullable Integer otherPatients,
            Consumer<Result.Input> fileRead,
            Consumer<String> warnings) {
        if (!detects && training != null) {
            warnings.accept("population.training is not used, since the study has no detection task.");
        }
        Integer wanted = otherPatients != null ? otherPatients : patients;
        if (real != null) {
            real.patients().inputs().forEach(fileRead);
            real.patients().warnings().forEach(warnings);
            return real.open(protocol, wanted, fitting, training, detects ? enough(real.lesions()) : 0);
        }
        PopulationSettings settings = settings();
        List<Result.Input> inputs = block.get("phantom")
                .locate(() ->
                        settings.inputs().stream().map(InputFiles::describe).toList());
        inputs.forEach(fileRead);
        PopulationSettings.Opened opened = block.locate(settings::open);
        opened.warnings().forEach(warnings);
        boolean sharedAnatomy = !(settings.source() instanceof BuiltIn builtIn && builtIn.isAnatomical());
        Key key = sourceKey(settings).with("voxel_mm", settings.voxelMm()).with("lesions", opened.lesions());
        return new Cohort(
                opened.population(),
                Objects.requireNonNullElse(wanted, DEFAULT_PATIENTS),
                detects ? training(opened.population()) : 0,
                opened.description(),
                sharedAnatomy,
                settings.asMap(opened.lesions()),
                key,
                null);
    }

    /** Images count by their voxels, since the file named may be only a header. */
    private static Key sourceKey(PopulationSettings settings) {
        if (!(settings.source() instanceof LabelFiles files)) {
            return Key.ROOT.with("phantom", settings.source());
        }
        Key key = Key.ROOT.with("tissues", files.tissues()).with("weight_kg", files.weightKg());
        for (Path file : settings.inputs()) {
            key = key.withImage("image", ImageFiles.read(file));
        }
        return key;
    }
}
