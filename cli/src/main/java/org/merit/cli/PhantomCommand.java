package org.merit.cli;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Progress;
import org.merit.core.Seed;
import org.merit.core.Workers;
import org.merit.core.result.Result;
import org.merit.pet.phantom.Range;
import org.merit.pet.phantom.Region;
import org.merit.pet.phantom.Tissue;
import org.merit.pet.phantom.Voxels;
import org.merit.workflow.Phantom;
import org.merit.workflow.PopulationSettings;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code merit phantom}. */
@Command(
        name = "phantom",
        description = "Make a virtual patient or a test object, with exact truth.",
        footer = {
            "%nExamples:",
            "  merit phantom torso --seed 7 --organ liver --diameter-mm 8:20 -o patient",
            "  merit phantom organs.nii.gz --ct ct.nii.gz -o patient",
            "  merit phantom brain --seed 3 --ratios putamen=0.8,precuneus=0.9:1.2 -o head",
            "  merit phantom nema-iq --sphere-ratio 8 -o nema"
        })
final class PhantomCommand extends ResultCommand {
    private static final Pattern TISSUE = Pattern.compile("(\\d{1,9})\\s*=([^:]+)(?::\\s*(\\d*\\.?\\d+))?");

    @Parameters(
            arity = "0..1",
            paramLabel = "NAME",
            description = "torso, whole-body, brain, nema-iq, cylinder, revolver, or the path of a label map.")
    @Nullable
    String name;

    @Option(
            names = "-o",
            required = true,
            paramLabel = "DIR",
            order = 1,
            description =
                    "Write activity.nii.gz, attenuation.nii.gz, labels.nii.gz, lesions.csv and phantom.json here.")
    @Nullable
    Path folder;

    @Option(
            names = "--seed",
            paramLabel = "N",
            order = 2,
            description = "Make a random patient (default: the median one).")
    @Nullable
    Long seed;

    @Option(names = "--voxel-mm", paramLabel = "MM", order = 3, description = "Voxel size, from 1 to 8 (default: 2).")
    double voxelMm = Voxels.DEFAULT_MM;

    @Option(
            names = "--sphere-ratio",
            paramLabel = "R",
            order = 4,
            description = "nema-iq: the spheres' activity over the background's (default: 4).")
    @Nullable
    Double sphereRatio;

    @Option(
            names = "--ratios",
            paramLabel = "LIST",
            order = 5,
            description =
                    "brain: regions' uptake over the cerebellum's, as a number or a range: putamen=2,caudate=1.5:3.")
    @Nullable
    String ratios;

    @Option(names = "--labels", paramLabel = "IMAGE", order = 10, description = "A label map, instead of NAME.")
    @Nullable
    Path labels;

    @Option(
            names = "--ct",
            paramLabel = "IMAGE",
            order = 11,
            description = "The map's CT, for attenuation and the body's outline.")
    @Nullable
    Path ct;

    @Option(
            names = "--tissues",
            paramLabel = "LIST",
            order = 12,
            description =
                    "What each label is, with its SUV if you wish: 1=liver,2=kidney:3.5. Not needed for TotalSegmentator's maps or Merit's.")
    @Nullable
    String tissues;

    @Option(
            names = "--weight-kg",
            paramLabel = "KG",
            order = 13,
            description = "The weight of the map's patient (default: estimated from its girth).")
    @Nullable
    Double weightKg;

    @Mixin
    LesionOptions lesions = new LesionOptions();

    @Override
    Result compute(Workers workers, Progress progress) {
        PopulationSettings settings = new PopulationSettings(source(), voxelMm, lesions.settings());
        return Phantom.make(settings, seed == null ? null : new Seed(seed), Objects.requireNonNull(folder), workers);
    }

    private PopulationSettings.Source source() {
        if ((name == null) == (labels == null)) {
            throw new InputException("Give either a phantom's name (" + String.join(", ", PopulationSettings.NAMES)
                    + ") or a label map, and only one of them.");
        }
        if (name != null && !name.contains(".")) {
            PopulationSettings.BuiltIn builtIn =
                    new PopulationSettings.BuiltIn(name, sphereRatio, ratios == null ? Map.of() : ratios(ratios));
            if (ct != null || tissues != null || weightKg != null) {
                throw new InputException(
                        "--ct, --tissues and --weight-kg apply only to a label map. Remove them, or name a map instead of "
                                + name + ".");
            }
            return builtIn;
        }
        if (sphereRatio != null) {
            throw new InputException("--sphere-ratio applies only to nema-iq. Remove it.");
        }
        if (ratios != null) {
            throw new InputException("--ratios applies only to brain. For a label map, give SUVs with --tissues.");
        }
        return new PopulationSettings.LabelFiles(
                labels != null ? labels : Path.of(name), ct, tissues == null ? Map.of() : regions(tissues), weightKg);
    }

    private static Map<Tissue, Range> ratios(String list) {
        Map<Tissue, Range> ratios = new HashMap<>();
        for (String entry : list.split(",", -1)) {
            String[] parts = entry.split("=", -1);
            if (parts.length != 2) {
                throw new InputException("--ratios: '" + entry
                        + "' is not a region and its ratio. Write it like putamen=2.5 or caudate=1.5:3.");
            }
            if (ratios.put(Tissue.named(parts[0]), LesionOptions.range("--ratios", parts[1])) != null) {
                throw new InputException("--ratios: " + parts[0].strip() + " is given twice. Keep one.");
            }
        }
        return ratios;
    }

    private static Map<Integer, Region> regions(String list) {
        Map<Integer, Region> regions = new HashMap<>();
        for (String entry : list.split(",", -1)) {
            Matcher parts = TISSUE.matcher(entry.strip());
            if (!parts.matches()) {
                throw new InputException("--tissues: '" + entry
                        + "' is not a label and its tissue. Write it like 1=liver or 2=kidney:3.5.");
            }
            Tissue tissue = Tissue.named(parts.group(2));
            Region region =
                    parts.group(3) == null ? Region.of(tissue) : new Region(tissue, Double.parseDouble(parts.group(3)));
            if (regions.put(Integer.parseInt(parts.group(1)), region) != null) {
                throw new InputException("--tissues: label " + parts.group(1) + " is given twice. Keep one.");
            }
        }
        return regions;
    }
}
