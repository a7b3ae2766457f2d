package org.merit.io.image;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.merit.core.InputException;
import org.merit.core.image.Volume;
import org.merit.io.FileFaults;
import org.merit.io.OutputFiles;
import org.merit.io.interfile.InterfileHeader;

/** Reads and writes 3D images in the format that a file's name gives, in any letter case. */
public final class ImageFiles {
    private static final Pattern NIFTI = Pattern.compile(".*\\.(nii|hdr|img)(\\.gz)?");

    private ImageFiles() {}

    /** As {@link #read(Path, Consumer)}, for callers with nowhere to show a warning. */
    public static Volume read(Path file) {
        return read(file, warning -> {});
    }

    /**
     * Reads NIfTI ({@code .nii}, or a {@code .hdr} and {@code .img} pair, each with or without {@code .gz}) or STIR's
     * Interfile ({@code .hv}). The voxels keep their order. The unit is unknown unless Merit wrote the file.
     *
     * @param warnings hears of doubts about the image's position, each with the file's name
     */
    public static Volume read(Path file, Consumer<String> warnings) {
        try {
            return name(file).endsWith(".hv") ? InterfileImage.read(file) : readNifti(file, warnings);
        } catch (IOException e) {
            throw FileFaults.reading(file, e);
        }
    }

    /** Refuses a name that {@link #write} would refuse, so that a command can do so before its work. */
    public static void checkName(Path file) {
        if (Stream.of(".nii", ".nii.gz", ".hv").noneMatch(name(file)::endsWith)) {
            throw new InputException("An image's name must end in .nii.gz, .nii or .hv.").in(file);
        }
        if (name(file).endsWith(".hv")) {
            InterfileHeader.dataFileFor(file);
        }
    }

    /** Refuses, before long work, an image that could not be written, or that would replace an input. */
    public static void checkTarget(Path file, List<Path> inputs) {
        checkName(file);
        OutputFiles.checkFile(file, inputs);
        if (name(file).endsWith(".hv")) {
            OutputFiles.checkFile(InterfileHeader.dataFileFor(file), inputs);
        }
    }

    /** The files that make up an image: its header and its data where they are apart, and otherwise the one. */
    public static List<Path> parts(Path file) {
        if (!Files.isRegularFile(file)) {
            return List.of(file);
        }
        return name(file).endsWith(".hv")
                ? List.of(file, InterfileHeader.read(file).dataFile())
                : Nifti.parts(file);
    }

    /** Writes NIfTI-1 ({@code .nii}, {@code .nii.gz}) in the volume's voxel order, or Interfile ({@code .hv} and {@code .v}). */
    public static void write(Volume volume, Path file) {
        checkName(file);
        if (name(file).endsWith(".hv")) {
            InterfileImage.write(volume, file);
        } else {
            Nifti.write(volume, file, name(file).endsWith(".gz"));
        }
    }

    private static Volume readNifti(Path file, Consumer<String> warnings) throws IOException {
        try {
            if (!NIFTI.matcher(name(file)).matches()) {
                throw new InputException(
                        "Merit reads images named .nii, .nii.gz, .hdr or .hv. Convert it to NIfTI, or name its header.");
            }
            return Nifti.read(file, warning -> warnings.accept(file + ": " + warning));
        } catch (InputException e) {
            throw e.in(file);
        }
    }

    private static String name(Path file) {
        return String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
    }
}
