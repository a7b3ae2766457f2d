package org.merit.io.phantom;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Numbers;
import org.merit.core.Require;
import org.merit.core.Workers;
import org.merit.core.image.Orientation;
import org.merit.core.image.Unit;
import org.merit.core.image.Volume;
import org.merit.core.result.Table;
import org.merit.io.FileFaults;
import org.merit.io.OutputFiles;
import org.merit.io.image.ImageFiles;
import org.merit.io.table.CsvTables;
import org.merit.pet.motion.Breathing;
import org.merit.pet.phantom.Patient;
import org.merit.pet.phantom.Tissue;
import org.merit.pet.phantom.Torso;

/**
 * A patient read from a folder, ready to scan. Only what a scan needs is read: it lists no lesions, and its labels
 * are all 0 unless it is to breathe.
 *
 * @param reference the patient for whom a dose in true counts holds: the median torso for a torso, and otherwise the patient
 * @param files those that were read
 * @param warnings what had to be assumed
 */
public record PhantomFolder(Patient patient, Patient reference, List<Path> files, List<String> warnings) {
    private static final String RECORD = "phantom.json";
    private static final String LABELS = "labels.nii.gz";
    private static final double MAX_WEIGHT_KG = 500;

    /** Bone is about 0.17 per cm. Metal is more, but fills little of a body. */
    private static final double MAX_MEAN_PER_CM = 0.3;

    /** Water is 0.0096 per mm and dense bone 0.017, while even lung is 0.03 per cm. */
    private static final double LEAST_PEAK_PER_CM = 0.025;

    /** Reads a folder, taking the weight from it. */
    public static PhantomFolder read(Path folder) {
        return read(folder, null);
    }

    /**
     * Reads a folder that {@link #write} made, or a user's own with images named {@code activity} (SUV) and
     * {@code attenuation} (per cm). For the latter, the middle of the images goes to the scanner's centre, and the
     * weight defaults to their total SUV times volume, which is right when they hold all the activity.
     *
     * @param weightKg overrides the folder's, unless null
     */
    public static PhantomFolder read(Path folder, @Nullable Double weightKg) {
        List<String> warnings = new ArrayList<>();
        List<Path> files = new ArrayList<>(List.of(find(folder, "activity"), find(folder, "attenuation")));
        Volume activity = checked(ImageFiles.read(files.get(0), warnings::add), files.get(0), Unit.SUV);
        Volume attenuation = attenuation(ImageFiles.read(files.get(1), warnings::add), files.get(1));
        if (activity.sum() == 0) {
            throw new InputException("Every voxel is 0, so there is nothing to scan. Check that it is the right file.")
                    .in(files.get(0));
        }
        try {
            Patient.requireSameVoxels(activity, "activity", attenuation, "attenuation");
        } catch (InputException e) {
            throw e.in(folder);
        }
        PhantomRecord record;
        if (Files.exists(folder.resolve(RECORD))) {
            files.add(folder.resolve(RECORD));
            record = PhantomRecord.read(folder.resolve(RECORD));
        } else {
            record = new PhantomRecord(
                    activity.sum() * activity.grid().voxelMl() / 1000,
                    activity.grid().centre(),
                    null);
            if (record.weightKg() > MAX_WEIGHT_KG) {
                throw new InputException("As SUV, it holds the activity of a patient of "
                                + Numbers.rounded(record.weightKg(), 3) + " kg, and the limit is "
                                + Numbers.plain(MAX_WEIGHT_KG) + ". If it is in Bq/ml or counts, convert it to SUV.")
                        .in(files.get(0));
            }
            if (weightKg == null) {
                warnings.add(
                        "No weight is given, so the images are taken to hold all the injected activity, which makes it "
                                + Numbers.rounded(record.weightKg(), 3)
                                + " kg. For part of a body, give the patient's weight.");
            }
        }
        double weight =
                weightKg == null ? record.weightKg() : Require.between("weight_kg", weightKg, 0.001, MAX_WEIGHT_KG);
        Patient patient = new Patient(
                activity,
                attenuation,
                Volume.zeros(activity.grid(), Unit.LABEL),
                List.of(),
                weight,
                record.isocentre());
        return new PhantomFolder(
                patient,
                record.torsoBed() == null ? patient : Torso.reference(record.torsoBed(), activity.grid()),
                files.stream().flatMap(file -> ImageFiles.parts(file).stream()).toList(),
                List.copyOf(warnings));
    }

    /** The same for a patient who is to breathe, whose lungs are found from the labels that {@link #write} stored. */
    public static PhantomFolder readToBreathe(Path folder, @Nullable Double weightKg) {
        PhantomFolder still = read(folder, weightKg);
        List<Path> files = new ArrayList<>(still.files());
        List<String> warnings = new ArrayList<>(still.warnings());
        Patient patient = still.patient();
        Path file = folder.resolve(LABELS);
        if (Files.exists(folder.resolve(RECORD)) && Files.exists(file)) {
            files.add(file);
            Volume labels = checked(ImageFiles.read(file, warnings::add), file, Unit.LABEL);
            try {
                Patient.requireSameVoxels(patient.activity(), "activity", labels, "label map");
            } catch (InputException e) {
                throw e.in(folder);
            }
            patient = new Patient(
                    patient.activity(),
                    patient.attenuation(),
                    labels,
                    List.of(),
                    patient.weightKg(),
                    patient.isocentre());
        }
        if (!Breathing.findsLungs(patient)) {
            warnings.add("No lungs are labelled, so the phantom moves as a whole, as on a motion platform. For a chest"
                    + " that breathes, make the folder with 'merit phantom', from a torso or a label map.");
        }
        return new PhantomFolder(patient, still.reference(), List.copyOf(files), List.copyOf(warnings));
    }

    /** Refuses a folder in which {@link #write} would fail, or would replace an input or a file that is not a phantom's. */
    public static void checkTarget(Path folder, List<Path> inputs) {
        OutputFiles.checkFolder(folder);
        for (Path file : outputs(folder)) {
            OutputFiles.checkFile(file, inputs);
            if (Files.exists(file) && !Files.exists(folder.resolve(RECORD))) {
                throw new InputException("This file would be replaced, and no " + RECORD
                                + " beside it shows that Merit made it. Choose another folder.")
                        .in(file);
            }
        }
    }

    private static List<Path> outputs(Path folder) {
        return Stream.of("activity.nii.gz", "attenuation.nii.gz", LABELS, "lesions.csv", RECORD)
                .map(folder::resolve)
                .toList();
    }

    /**
     * Writes the three images, the lesions' table and {@code phantom.json}.
     *
     * @param torsoBed for a torso, the organ that its bed position is centred on, and otherwise null
     */
    public static void write(Path folder, Patient patient, @Nullable Tissue torsoBed, Table lesions, Workers workers) {
        List<Path> files = outputs(folder);
        Map<Integer, String> labels = new TreeMap<>();
        Arrays.stream(Tissue.values())
                .filter(tissue -> tissue != Tissue.BODY)
                .forEach(tissue -> labels.put(tissue.label(), tissue.text()));
        patient.lesions().forEach(lesion -> labels.put(lesion.label(), "lesion " + lesion.number()));
        // The record goes first, so that an interrupted folder is never taken for a user's own.
        OutputFiles.writeText(
                files.get(4), new PhantomRecord(patient.weightKg(), patient.isocentre(), torsoBed).json(labels));
        CsvTables.write(files.get(3), lesions);
        List<Volume> images = List.of(patient.activity(), patient.attenuation(), patient.labels());
        workers.forEach(images.size(), n -> ImageFiles.write(images.get(n), files.get(n)));
    }

    private static Path find(Path folder, String name) {
        if (!Files.isDirectory(folder)) {
            throw new InputException(
                            "There is no such folder. Name one that 'merit phantom' made, or one with activity.nii.gz and attenuation.nii.gz.")
                    .in(folder);
        }
        try (Stream<Path> entries = Files.list(folder)) {
            List<Path> found = entries.filter(
                            file -> String.valueOf(file.getFileName()).matches("(?i)" + name + "\\.(nii|nii\\.gz|hv)"))
                    .sorted()
                    .toList();
            if (found.size() != 1) {
                throw new InputException(
                                found.isEmpty()
                                        ? "It has no " + name + ".nii.gz or " + name
                                                + ".nii. Add one, or make a folder with 'merit phantom'."
                                        : "It has both " + found.get(0).getFileName() + " and "
                                                + found.get(1).getFileName() + ". Keep only one.")
                        .in(folder);
            }
            return found.get(0);
        } catch (IOException e) {
            throw FileFaults.reading(folder, e);
        }
    }

    /** An attenuation map from a file, aligned. One whose values cannot be per cm at 511 keV is refused. */
    public static Volume attenuation(Volume stored, Path file) {
        Volume attenuation = checked(stored, file, Unit.PER_CM);
        requirePerCm(attenuation, file);
        return attenuation;
    }

    private static Volume checked(Volume volume, Path file, Unit unit) {
        try {
            if (volume.unit() != unit && volume.unit() != Unit.UNKNOWN) {
                throw new InputException("It records the unit " + volume.unit().text() + ", but must be in "
                        + unit.text() + ". Check that it is the right file.");
            }
            for (float value : volume.values()) {
                if (!(value >= 0 && value < Float.POSITIVE_INFINITY)) {
                    throw new InputException("It holds the value " + Numbers.plain(value)
                            + ", but must be finite and not negative, in " + unit.text() + ". "
                            + (unit == Unit.PER_CM && value < -10
                                    ? "It looks like a CT: convert Hounsfield units to attenuation at 511 keV."
                                    : "Set such voxels to 0."));
                }
            }
            return Orientation.aligned(volume).withUnit(unit);
        } catch (InputException e) {
            throw e.in(file);
        }
    }

    /** All zeros are allowed: that is a source in a vacuum. */
    private static void requirePerCm(Volume attenuation, Path file) {
        double peak = 0;
        double squares = 0;
        for (float value : attenuation.values()) {
            peak = Math.max(peak, value);
            squares += (double) value * value;
        }
        // Weighting each voxel by its own value leaves the air out.
        double mean = squares / attenuation.sum();
        if (peak > 0 && (peak < LEAST_PEAK_PER_CM || mean > MAX_MEAN_PER_CM)) {
            throw new InputException("Its values are about " + Numbers.rounded(mean, 2)
                            + ", but attenuation must be per cm at 511 keV, where water is 0.096. "
                            + (peak < LEAST_PEAK_PER_CM
                                    ? "If it is per mm, multiply it by 10."
                                    : "Convert it from Hounsfield units or density."))
                    .in(file);
        }
    }
}
