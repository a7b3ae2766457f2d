package org.merit.io.image;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.merit.core.InputException;
import org.merit.core.Workers;
import org.merit.core.image.Volume;
import org.merit.io.Archives;
import org.merit.io.OutputFiles;
import org.merit.io.interfile.InterfileHeader;

/** Single volumes in their stored unit, for commands with no options on how to read; and the writing of images by name. */
public final class ImageFiles {
    private static final List<String> ENDINGS = List.of(".nii.gz", ".nii", ".nrrd", ".hv");

    private ImageFiles() {}

    /** As {@link #read(Path, Consumer)}, for callers with nowhere to show a warning. */
    public static Volume read(Path path) {
        return read(path, warning -> {});
    }

    /**
     * Reads the one 3D image that a path holds, in any format that {@link Images} reads. The voxels keep their order.
     *
     * @param warnings hears of doubts about the image, each with the file's name
     */
    public static Volume read(Path path, Consumer<String> warnings) {
        LoadedImage image = Images.readStored(path, ImageOptions.NONE, Workers.ONE);
        image.warnings().forEach(warnings);
        if (image.frames().size() > 1) {
            throw new InputException("This is a 4D image of " + image.frames().size()
                            + " volumes. Save the one you want with 'merit convert --frame'.")
                    .in(path);
        }
        return image.volume();
    }

    /** Whether a name says which format {@link #write} is to use. */
    public static boolean isWritable(Path file) {
        return ENDINGS.stream().anyMatch(name(file)::endsWith);
    }

    /** Refuses a name that {@link #write} would refuse, so that a command can do so before its work. */
    public static void checkName(Path file) {
        if (!isWritable(file)) {
            throw new InputException("An image's name must end in .nii.gz, .nii, .nrrd or .hv.").in(file);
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

    /** The files on disk that make up an image: a header and its data, the slices in a folder, or the zip. */
    public static List<Path> parts(Path path) {
        if (Files.isDirectory(path)) {
            return Images.withAll(
                    path,
                    null,
                    Workers.ONE,
                    warning -> {},
                    all -> all.stream().flatMap(image -> image.files().stream()).toList());
        }
        return ImageFormat.of(path)
                .filter(format -> Files.isRegularFile(path))
                .map(format -> format.parts(path))
                .orElse(List.of(Archives.onDisk(path)));
    }

    public static void write(Volume volume, Path file) {
        write(List.of(volume), file);
    }

    /**
     * Writes time frames with their unit: NIfTI-1 ({@code .nii}, {@code .nii.gz}) or NRRD ({@code .nrrd}) in their voxel
     * order, or one frame as Interfile ({@code .hv} and {@code .v}).
     */
    public static void write(List<Volume> frames, Path file) {
        checkName(file);
        if (name(file).endsWith(".nrrd")) {
            Nrrd.write(frames, file);
        } else if (!name(file).endsWith(".hv")) {
            Nifti.write(frames, file, name(file).endsWith(".gz"));
        } else if (frames.size() == 1) {
            InterfileImage.write(frames.get(0), file);
        } else {
            throw new InputException(
                            "Merit writes one time frame as Interfile. Choose it with --frame, or write NIfTI.")
                    .in(file);
        }
    }

    private static String name(Path file) {
        return String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
    }
}
