package org.merit.workflow;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.merit.core.Numbers;
import org.merit.core.Seed;
import org.merit.core.Workers;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.core.result.NamedTable;
import org.merit.core.result.Picture;
import org.merit.core.result.Plane;
import org.merit.core.result.Result;
import org.merit.core.result.Slice;
import org.merit.core.result.Table;
import org.merit.io.InputFiles;
import org.merit.io.image.ImageFiles;
import org.merit.io.phantom.PhantomFolder;
import org.merit.pet.phantom.Brain;
import org.merit.pet.phantom.Lesion;
import org.merit.pet.phantom.Patient;
import org.merit.pet.phantom.Tissue;
import org.merit.pet.phantom.Torso;

/** {@code merit phantom}: makes one patient of a population and writes it as a folder. */
public final class Phantom {
    /** The usual clinical window. */
    static final double WINDOW_SUV = 5;

    private static final double BRAIN_WINDOW_SUV = 12;

    private Phantom() {}

    /** With no seed, the patient is the population's median one. */
    public static Result make(PopulationSettings settings, @Nullable Seed seed, Path folder, Workers workers) {
        List<Path> inputs = settings.inputs().stream()
                .flatMap(image -> ImageFiles.parts(image).stream())
                .toList();
        PhantomFolder.checkTarget(folder, inputs);
        PopulationSettings.Opened opened = settings.open();
        Patient patient = seed == null
                ? opened.population().typical()
                : opened.population().patient(seed);
        Result.Builder result = Result.builder("phantom", "Phantom");
        inputs.forEach(file -> result.input(InputFiles.describe(file)));
        Table lesions = lesions(patient);
        PhantomFolder.write(
                folder, patient, opened.population() instanceof Torso torso ? torso.bed() : null, lesions, workers);

        result.answer("Wrote " + folder + ": " + patient.activity().grid().describe() + ", "
                + Numbers.rounded(patient.weightKg(), 3) + " kg, "
                + patient.lesions().size() + (patient.lesions().size() == 1 ? " lesion." : " lesions."));
        result.answer((seed == null ? "It is the median" : "It is seed " + seed.value()) + " of this population: "
                + opened.description() + ".");
        opened.warnings().forEach(result::warning);
        settings.asMap(opened.lesions()).forEach(result::setting);
        result.setting("seed", seed == null ? null : seed.value());
        result.section("Images");
        boolean brain = opened.population() instanceof Brain;
        result.add(picture(
                "activity", "Activity", patient, patient.activity(), brain ? BRAIN_WINDOW_SUV : WINDOW_SUV, "SUV"));
        result.add(picture("attenuation", "Attenuation", patient, patient.attenuation(), 0.14, "per cm"));
        result.section("Truth");
        result.table(
                "lesions",
                "Lesions",
                "Exact values, counting partial voxels. Positions are in LPS millimetres.",
                lesions,
                patient.lesions().isEmpty() ? NamedTable.Shown.DATA : NamedTable.Shown.SUMMARY);
        Map<Tissue, Mean> means = means(patient);
        if (brain) {
            result.table(
                    "regions",
                    "Regions",
                    "suvr is a region's mean SUV over the cerebellum's.",
                    regions(means),
                    NamedTable.Shown.SUMMARY);
        }
        result.table(
                "tissues",
                "Tissues",
                "Over the voxels with each label, within these images.",
                tissues(means),
                NamedTable.Shown.REPORT);
        return result.build();
    }

    private static Table lesions(Patient patient) {
        Table.Builder table = Table.withColumns(
                "lesion",
                "label",
                "organ",
                "x_mm",
                "y_mm",
                "z_mm",
                "diameter_mm",
                "volume_ml",
                "suv_mean",
                "suv_max",
                "tlg");
        for (Lesion lesion : patient.lesions()) {
            Vec3 centre = lesion.centre();
            table.row(
                    String.valueOf(lesion.number()),
                    String.valueOf(lesion.label()),
                    lesion.organ(),
                    centre.x(),
                    centre.y(),
                    centre.z(),
                    lesion.diameterMm(),
                    lesion.volumeMl(),
                    lesion.suvMean(),
                    lesion.suvMax(),
                    lesion.tlg());
        }
        return table.build();
    }

    private record Mean(double volumeMl, double suv, double perCm) {}

    private static Table tissues(Map<Tissue, Mean> means) {
        Table.Builder table = Table.withColumns("label", "tissue", "volume_ml", "suv_mean", "attenuation_per_cm");
        means.forEach((tissue, mean) ->
                table.row(String.valueOf(tissue.label()), tissue.text(), mean.volumeMl(), mean.suv(), mean.perCm()));
        return table.build();
    }

    private static Table regions(Map<Tissue, Mean> means) {
        double reference = Objects.requireNonNull(means.get(Brain.REFERENCE)).suv();
        Table.Builder table = Table.withColumns("label", "region", "volume_ml", "suv_mean", "suvr");
        means.forEach((tissue, mean) -> {
            if (tissue.isBrainRegion()) {
                table.row(
                        String.valueOf(tissue.label()),
                        tissue.text(),
                        mean.volumeMl(),
                        mean.suv(),
                        mean.suv() / reference);
            }
        });
        return table.build();
    }

    private static Map<Tissue, Mean> means(Patient patient) {
        int kinds = Tissue.values().length;
        int[] voxels = new int[kinds];
        double[] suv = new double[kinds];
        double[] perCm = new double[kinds];
        float[] labels = patient.labels().values();
        for (int at = 0; at < labels.length; at++) {
            int label = (int) labels[at];
            if (label > 0 && label < kinds) {
                voxels[label]++;
                suv[label] += patient.activity().values()[at];
                perCm[label] += patient.attenuation().values()[at];
            }
        }
        Map<Tissue, Mean> means = new EnumMap<>(Tissue.class);
        for (Tissue tissue : Tissue.values()) {
            int n = tissue.label();
            if (voxels[n] > 0) {
                means.put(
                        tissue,
                        new Mean(
                                voxels[n] * patient.labels().grid().voxelMl(),
                                suv[n] / voxels[n],
                                perCm[n] / voxels[n]));
            }
        }
        return means;
    }

    private static Picture picture(
            String name, String title, Patient patient, Volume volume, double high, String unit) {
        Optional<Lesion> largest = patient.lesions().stream().max(Comparator.comparingDouble(Lesion::volumeMl));
        Vec3 centre = largest.map(Lesion::centre).orElse(patient.isocentre());
        List<Slice> slices = Arrays.stream(Plane.values())
                .map(plane -> Slice.through(volume, plane, centre))
                .map(slice -> largest.map(lesion -> slice.ringed(centre, lesion.diameterMm() / 2 + 10))
                        .orElse(slice))
                .toList();
        String caption =
                largest.isPresent() ? "Through the largest lesion, which is ringed." : "Through the middle of the bed.";
        return new Picture(
                name,
                title,
                caption,
                List.of("Axial", "Coronal", "Sagittal"),
                List.of(new Picture.Row("", slices)),
                0,
                high,
                unit);
    }
}
