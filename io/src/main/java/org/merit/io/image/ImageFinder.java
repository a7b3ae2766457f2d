package org.merit.io.image;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Workers;
import org.merit.io.FileFaults;
import org.merit.io.InputFiles;
import org.merit.io.dicom.DicomFile;

/** Finds the images that a path holds, and picks among them. */
final class ImageFinder {
    private static final int MOST_LISTED = 20;
    private static final Pattern SECOND_HALF = Pattern.compile("(?is).*\\.img(\\.gz)?");

    private ImageFinder() {}

    /** At least one image: those in a file or below a folder, or with {@code series} those of them that it names. */
    static List<FoundImage> find(Path path, @Nullable String series, Workers workers, Consumer<String> warnings) {
        List<FoundImage> all =
                Files.isDirectory(path) ? inFolder(path, workers, warnings) : inFile(path, workers, warnings);
        if (all.isEmpty()) {
            throw new InputException(
                            "Merit finds no image here. It reads DICOM images, NIfTI (.nii, .nii.gz, .hdr), NRRD"
                                    + " (.nrrd, .nhdr), MetaImage (.mha, .mhd), Interfile (.hv, .h33), PNG and TIFF. Name such a file, or"
                                    + " a folder or zip with one.")
                    .in(path);
        }
        return series == null ? all : named(path, all, series.strip());
    }

    static FoundImage one(Path path, @Nullable String series, Workers workers, Consumer<String> warnings) {
        List<FoundImage> found = find(path, series, workers, warnings);
        if (found.size() > 1) {
            throw new InputException((series == null
                                    ? "It holds " + found.size() + " images"
                                    : found.size() + " images fit '" + series + "'")
                            + ". Choose one with --series, or name its folder or file: " + list(found))
                    .in(path);
        }
        return found.get(0);
    }

    private static List<FoundImage> inFile(Path file, Workers workers, Consumer<String> warnings) {
        try {
            InputFiles.open(file).close();
        } catch (IOException e) {
            throw FileFaults.reading(file, e);
        }
        Optional<ImageFormat> format = format(file);
        return format.isPresent()
                ? List.of(new FileImage(String.valueOf(file.getFileName()), file, format.get()))
                : DicomImage.find(file, List.of(file), workers, warnings);
    }

    private static List<FoundImage> inFolder(Path folder, Workers workers, Consumer<String> warnings) {
        List<FoundImage> named = new ArrayList<>();
        Set<Path> others = new LinkedHashSet<>();
        for (Path file : FolderWalk.files(folder, warnings)) {
            Optional<ImageFormat> format = format(file);
            if (format.isPresent() && !SECOND_HALF.matcher(file.toString()).matches()) {
                named.add(new FileImage(folder.relativize(file).toString(), file, format.get()));
            } else {
                others.add(file);
            }
        }
        named.forEach(image -> partsIfSound(image).forEach(others::remove));
        return Stream.concat(DicomImage.find(folder, List.copyOf(others), workers, warnings).stream(), named.stream())
                .toList();
    }

    /** Some scanners give their DICOM files the ending of a NIfTI pair's voxels. */
    private static Optional<ImageFormat> format(Path file) {
        return SECOND_HALF.matcher(file.toString()).matches() && !Nifti.hasHeader(file) && DicomFile.isDicom(file)
                ? Optional.empty()
                : ImageFormat.of(file);
    }

    /** A damaged header is reported when its image is loaded, and must not hide the other images. */
    private static List<Path> partsIfSound(FoundImage image) {
        try {
            return image.files();
        } catch (InputException e) {
            return List.of();
        }
    }

    private static List<FoundImage> named(Path path, List<FoundImage> all, String series) {
        String below = "/" + series.replace('\\', '/').replaceFirst("^\\./", "").replaceFirst("/$", "");
        List<Predicate<FoundImage>> rules = List.of(
                image -> image.name().equals(series),
                image -> Stream.of("uid", "number")
                        .anyMatch(key -> fact(image, key).equals(series)),
                image -> fact(image, "description").equalsIgnoreCase(series),
                image -> ("/" + fact(image, "path")).replace('\\', '/').endsWith(below),
                image -> fact(image, "modality").equalsIgnoreCase(series));
        return rules.stream()
                .map(rule -> all.stream().filter(rule).toList())
                .filter(found -> !found.isEmpty())
                .findFirst()
                .orElseThrow(() -> new InputException(
                                "No image here fits --series '" + series + "'. Choose from: " + list(all))
                        .in(path));
    }

    private static String fact(FoundImage image, String key) {
        return String.valueOf(image.facts().getOrDefault(key, ""));
    }

    private static String list(List<FoundImage> images) {
        return images.stream()
                        .limit(MOST_LISTED)
                        .map(image -> {
                            String what = (fact(image, "modality") + " " + fact(image, "description")).strip();
                            return image.name() + (what.isEmpty() ? "" : " (" + what + ")");
                        })
                        .collect(Collectors.joining(", "))
                + (images.size() > MOST_LISTED ? ", and more that 'merit info' lists." : ".");
    }
}
