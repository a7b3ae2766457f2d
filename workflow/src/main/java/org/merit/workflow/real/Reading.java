package org.merit.workflow.real;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.merit.core.InputException;
import org.merit.core.Workers;
import org.merit.core.image.Mask;
import org.merit.core.image.SuvKind;
import org.merit.core.image.Unit;
import org.merit.core.image.Volume;
import org.merit.core.result.Result;
import org.merit.io.Archives;
import org.merit.io.InputFiles;
import org.merit.io.image.ImageOptions;
import org.merit.io.image.Images;
import org.merit.io.image.LoadedImage;
import org.merit.io.mask.MaskOptions;
import org.merit.io.mask.Masks;
import org.merit.io.pet.ScanFiles;
import org.merit.pet.phantom.Outlines;
import org.merit.pet.phantom.Region;
import org.merit.pet.scan.Scan;

/** One pass over a real patient's files, which notes their fingerprints and the doubts about them. */
final class Reading {
    private final RealRow row;
    private final Workers workers;
    private final Map<String, String> fingerprints = new TreeMap<>();
    private final List<String> warnings = new ArrayList<>();

    Reading(RealRow row, Workers workers) {
        this.row = row;
        this.workers = workers;
    }

    /** The SHA-256 of what was read, by column. */
    Map<String, String> fingerprints() {
        return fingerprints;
    }

    /** Without the files' paths, which often hold a patient's name. */
    List<String> warnings() {
        return warnings.stream().map(this::withoutPaths).distinct().toList();
    }

    void warn(String warning) {
        warnings.add(warning);
    }

    LoadedImage pet() {
        LoadedImage pet =
                noted("image", Images.read(row.subject().image(), row.subject().options(), workers));
        if (pet.suv() != SuvKind.BODY_WEIGHT) {
            throw new InputException(
                    pet.series() + " is not in SUV by body weight. " + Objects.requireNonNullElse(pet.whyNoSuv(), "")
                            + " In a study, such an option is a column of its cases or a key of digital_twin: units, weight_kg, dose_mbq or injected_at.");
        }
        return pet;
    }

    Volume ct(LoadedImage pet) {
        ImageOptions options = new ImageOptions(row.ctSeries(), null, null, null, null, null, null, null, null);
        return beside(pet, noted("ct", Images.readStored(Objects.requireNonNull(row.ct()), options, workers)));
    }

    Scan scan() {
        Scan scan = ScanFiles.read(row.subject().image(), workers);
        fingerprints.put("scan", InputFiles.sha256(row.subject().image()));
        return scan;
    }

    /** The organs and the mask, if the row has any. The mask is met on an image's grid. */
    Outlines outlines(LoadedImage image, Map<Integer, Region> tissues) {
        Path labels = row.labels();
        Path mask = row.subject().mask();
        return new Outlines(
                labels == null
                        ? null
                        : beside(image, noted("labels", Images.readStored(labels, ImageOptions.NONE, workers))),
                tissues,
                mask == null ? null : union(mask, image));
    }

    private Volume union(Path file, LoadedImage image) {
        Volume union = Volume.zeros(image.grid(), Unit.FRACTION);
        for (Mask mask : regions(file, image, List.of())) {
            float[] inside = mask.on(image.grid()).values();
            for (int at = 0; at < inside.length; at++) {
                union.values()[at] += inside[at];
            }
        }
        return union;
    }

    /** The regions of the row's mask that have these labels, or all for none. */
    List<Mask> regions(Path file, LoadedImage image, List<String> labels) {
        List<Mask> regions = Masks.read(file, image, new MaskOptions(labels, true, null), workers, warnings::add);
        note("mask", Masks.inputs(file));
        return regions;
    }

    private static Volume beside(LoadedImage pet, LoadedImage other) {
        if (!(pet.positioned() && other.positioned()) && !pet.grid().matches(other.grid())) {
            throw new InputException(
                    (pet.positioned() ? other : pet).series()
                            + " has no position in the patient, so the images cannot be matched. Save it as NIfTI or NRRD with its position.");
        }
        if (pet.frameOfReference() != null
                && other.frameOfReference() != null
                && !pet.frameOfReference().equals(other.frameOfReference())) {
            throw new InputException(other.series() + " has another frame of reference than " + pet.series()
                    + ". Check that they belong together, or align them with 'merit register'.");
        }
        return other.volume();
    }

    private LoadedImage noted(String column, LoadedImage image) {
        note(column, image.inputs());
        warnings.addAll(image.warnings());
        return image;
    }

    private void note(String column, List<Result.Input> files) {
        List<String> hashes = files.stream().map(Result.Input::sha256).toList();
        fingerprints.put(column, hashes.size() == 1 ? hashes.get(0) : InputFiles.sha256(String.join("\n", hashes)));
    }

    /** A warning names a file in front of a colon, or else as one word. */
    private String withoutPaths(String warning) {
        String text = warning;
        for (Map.Entry<String, Path> file : row.files().entrySet()) {
            Path onDisk = Archives.onDisk(file.getValue());
            for (Path spelling : List.of(onDisk.toAbsolutePath(), onDisk)) {
                text = text.replaceAll(
                        "(?<![\\w/])" + Pattern.quote(spelling.toString()) + "(?:[^:]*(?=: )|\\S*)",
                        "its " + file.getKey());
            }
        }
        return text;
    }
}
