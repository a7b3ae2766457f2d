package org.merit.workflow;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Numbers;
import org.merit.core.Spelling;
import org.merit.core.image.Volume;
import org.merit.io.image.ImageFiles;
import org.merit.pet.phantom.Brain;
import org.merit.pet.phantom.LabelMap;
import org.merit.pet.phantom.LesionSettings;
import org.merit.pet.phantom.Population;
import org.merit.pet.phantom.Range;
import org.merit.pet.phantom.Region;
import org.merit.pet.phantom.TestObjects;
import org.merit.pet.phantom.Tissue;
import org.merit.pet.phantom.Torso;
import org.merit.pet.phantom.Voxels;

/**
 * Where patients come from, as a study file or the command line says it.
 *
 * @param voxelMm usually {@link Voxels#DEFAULT_MM}
 * @param lesions null for the default: {@link LesionSettings#DEFAULT} in a body, and none added to a brain or a test object
 */
public record PopulationSettings(
        Source source, double voxelMm, @Nullable LesionSettings lesions) {
    public static final List<String> NAMES = List.of("torso", "whole-body", "brain", "nema-iq", "cylinder", "revolver");

    public PopulationSettings {
        Voxels.checked(voxelMm);
        if (lesions != null
                && source instanceof BuiltIn builtIn
                && builtIn.name().equals("nema-iq")) {
            throw new InputException(
                    "The lesions of nema-iq are its six spheres. Remove the lesion settings; sphere_ratio sets their uptake.");
        }
        if (lesions != null
                && source instanceof BuiltIn builtIn
                && builtIn.name().equals("revolver")) {
            throw new InputException("The lesions of revolver are its seven syringes. Remove the lesion settings.");
        }
    }

    /** A built-in phantom or a label map. */
    public sealed interface Source {}

    /**
     * One of {@link #NAMES}, in any letter case.
     *
     * @param sphereRatio for nema-iq only; null for the default
     * @param ratios for brain only: the regions whose uptake over the cerebellum's is chosen
     */
    public record BuiltIn(String name, @Nullable Double sphereRatio, Map<Tissue, Range> ratios) implements Source {
        public BuiltIn(String name, @Nullable Double sphereRatio) {
            this(name, sphereRatio, Map.of());
        }

        public BuiltIn {
            if (!NAMES.contains(name.toLowerCase(Locale.ROOT))) {
                throw new InputException("'" + name + "' is not a phantom. " + Spelling.suggestion(name, NAMES));
            }
            name = name.toLowerCase(Locale.ROOT);
            if (sphereRatio != null && !name.equals("nema-iq")) {
                throw new InputException("sphere_ratio applies only to nema-iq. Remove it.");
            }
            if (!ratios.isEmpty() && !name.equals("brain")) {
                throw new InputException("ratios apply only to brain. Remove them.");
            }
            ratios = Collections.unmodifiableMap(new TreeMap<>(ratios));
            ratios.forEach(Brain::checked);
        }

        /** Whether each patient has an anatomy of their own. */
        public boolean isAnatomical() {
            return hasUsualLesions() || name.equals("brain");
        }

        /** Whether it gets random lesions without being asked. */
        public boolean hasUsualLesions() {
            return name.equals("torso") || name.equals("whole-body");
        }
    }

    /**
     * A user's label map.
     *
     * @param tissues what each label is; empty for TotalSegmentator's numbering or Merit's own
     * @param weightKg null to estimate it
     */
    public record LabelFiles(
            Path labels,
            @Nullable Path ct,
            Map<Integer, Region> tissues,
            @Nullable Double weightKg) implements Source {
        public LabelFiles {
            tissues = Collections.unmodifiableMap(new TreeMap<>(tissues));
        }
    }

    /**
     * A population that is ready to give patients.
     *
     * @param description a phrase for a report, such as "torsos of varied build and uptake, each with ..."
     * @param lesions how random lesions are drawn, with their organ; null if there are none
     */
    public record Opened(
            Population population,
            String description,
            @Nullable LesionSettings lesions,
            List<String> warnings) {}

    /** The images that {@link #open} reads. */
    public List<Path> inputs() {
        if (source instanceof LabelFiles files) {
            return files.ct() == null ? List.of(files.labels()) : List.of(files.labels(), files.ct());
        }
        return List.of();
    }

    /** The settings for a result's provenance, with the lesions as {@link Opened#lesions} gives them. */
    public Map<String, @Nullable Object> asMap(@Nullable LesionSettings drawn) {
        Map<String, @Nullable Object> map = new LinkedHashMap<>();
        if (source instanceof BuiltIn builtIn) {
            map.put("phantom", builtIn.name());
            if (builtIn.name().equals("nema-iq")) {
                map.put(
                        "sphere_ratio",
                        Objects.requireNonNullElse(builtIn.sphereRatio(), TestObjects.DEFAULT_SPHERE_RATIO));
            }
            if (builtIn.name().equals("brain")) {
                Map<String, List<Double>> ratios = new LinkedHashMap<>();
                builtIn.ratios()
                        .forEach((region, range) -> ratios.put(region.text(), List.of(range.low(), range.high())));
                map.put("ratios", ratios);
            }
        } else if (source instanceof LabelFiles files) {
            Map<String, String> tissues = new LinkedHashMap<>();
            files.tissues()
                    .forEach((label, region) -> tissues.put(
                            label.toString(), region.tissue().text() + ", SUV " + Numbers.plain(region.suv())));
            map.put("labels", files.labels().toString());
            map.put("ct", files.ct() == null ? null : files.ct().toString());
            map.put("tissues", tissues);
            map.put("weight_kg", files.weightKg());
        }
        map.put("voxel_mm", voxelMm);
        map.put("lesions", drawn == null ? null : lesionMap(drawn));
        return map;
    }

    /** Lesions' settings under a study file's keys. */
    public static Map<String, @Nullable Object> lesionMap(LesionSettings lesions) {
        Map<String, @Nullable Object> map = new LinkedHashMap<>();
        map.put("organ", lesions.organ() == null ? null : lesions.organ().text());
        map.put("per_patient", List.of((int) lesions.perPatient().low(), (int)
                lesions.perPatient().high()));
        map.put(
                "diameter_mm",
                List.of(lesions.diameterMm().low(), lesions.diameterMm().high()));
        map.put(
                lesions.contrast() == null ? "suv" : "contrast",
                List.of(lesions.uptake().low(), lesions.uptake().high()));
        map.put("irregularity", lesions.irregularity());
        map.put("heterogeneity", lesions.heterogeneity());
        map.put("axial_reach_mm", lesions.axialReachMm());
        map.put("radial_reach_mm", lesions.radialReachMm());
        return map;
    }

    /** Reads the files and checks that the lesions fit. After this, no patient can fail. */
    public Opened open() {
        LesionSettings wanted = Objects.requireNonNullElse(lesions, LesionSettings.DEFAULT);
        if (source instanceof LabelFiles files) {
            return open(files, wanted);
        }
        BuiltIn builtIn = (BuiltIn) source;
        if (builtIn.name().equals("torso")) {
            return withLesions(
                    new Torso(voxelMm, wanted),
                    "procedural FDG torsos of varied build and uptake",
                    wanted.orIn(Tissue.LUNG),
                    List.of());
        }
        if (builtIn.name().equals("whole-body")) {
            return withLesions(
                    Torso.wholeBody(voxelMm, wanted),
                    "procedural FDG bodies of varied build and uptake, from head to mid-thigh",
                    wanted.orIn(Tissue.LUNG),
                    List.of());
        }
        if (builtIn.name().equals("brain")) {
            return brains(builtIn.ratios());
        }
        if (builtIn.name().equals("nema-iq")) {
            double ratio = Objects.requireNonNullElse(builtIn.sphereRatio(), TestObjects.DEFAULT_SPHERE_RATIO);
            return new Opened(
                    TestObjects.copiesOf(TestObjects.nemaImageQuality(voxelMm, ratio)),
                    "copies of the NEMA image-quality phantom, with six spheres of 10 to 37 mm at "
                            + Numbers.plain(ratio) + " times the background",
                    null,
                    List.of());
        }
        if (builtIn.name().equals("revolver")) {
            return new Opened(
                    TestObjects.revolvers(voxelMm),
                    "revolver phantoms, with a repositioned bundle of seven 3 ml syringes at 4, 8 and 16 times the background",
                    null,
                    List.of());
        }
        String cylinders = "copies of a 200 mm water cylinder of SUV 1";
        return lesions == null
                ? new Opened(TestObjects.copiesOf(TestObjects.cylinder(voxelMm)), cylinders, null, List.of())
                : withLesions(TestObjects.cylinders(voxelMm, wanted), cylinders, wanted.orIn(Tissue.WATER), List.of());
    }

    private Opened brains(Map<Tissue, Range> ratios) {
        Brain brains = new Brain(voxelMm, ratios, Objects.requireNonNullElse(lesions, LesionSettings.NONE));
        String who = "procedural heads of varied size and regional uptake"
                + (ratios.isEmpty()
                        ? ""
                        : ratios.entrySet().stream()
                                .map(ratio -> ratio.getKey().text().replace('_', ' ') + " "
                                        + ratio.getValue().describe())
                                .collect(Collectors.joining(", ", " (", " times the cerebellum's)")));
        return lesions == null
                ? new Opened(brains, who, null, List.of())
                : withLesions(brains, who, lesions.orIn(Brain.HOST), List.of());
    }

    private Opened open(LabelFiles files, LesionSettings wanted) {
        List<String> warnings = new ArrayList<>();
        Volume labels = ImageFiles.read(files.labels(), warnings::add);
        Volume ct = files.ct() == null ? null : ImageFiles.read(files.ct(), warnings::add);
        try {
            LabelMap map = new LabelMap(labels, ct, files.tissues(), files.weightKg(), voxelMm, wanted);
            warnings.addAll(map.warnings());
            String anatomy = "patients of varied uptake with the anatomy of "
                    + files.labels().getFileName() + " (" + map.describe() + ")";
            return withLesions(map, anatomy, map.lesions(), warnings);
        } catch (InputException e) {
            throw e.in(inputs().stream().map(Path::toString).collect(Collectors.joining(" with ")));
        }
    }

    private static Opened withLesions(
            Population population, String who, LesionSettings lesions, List<String> warnings) {
        return new Opened(population, who + ", each with " + lesions.describe(), lesions, List.copyOf(warnings));
    }
}
