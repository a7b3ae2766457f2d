package org.merit.io.mask;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Workers;
import org.merit.core.image.Grid;
import org.merit.core.image.Mask;
import org.merit.core.image.Volume;
import org.merit.core.result.Result;
import org.merit.io.Archives;
import org.merit.io.InputFiles;
import org.merit.io.dicom.DicomFile;
import org.merit.io.dicom.Tag;
import org.merit.io.image.ImageFiles;
import org.merit.io.image.ImageOptions;
import org.merit.io.image.Images;
import org.merit.io.image.LoadedImage;

/** Reads the regions of a label image, an RTSTRUCT or a SEG, and meets them with their image in patient coordinates. */
public final class Masks {
    private Masks() {}

    /**
     * The regions in the file's order, each on the smallest block of the image's grid that holds it.
     *
     * @param warnings hears of resampling and of regions that were cut or left out, each with the file's name
     * @throws InputException for another frame of reference, another grid, no overlap, no voxels, or fractional values
     *     without a threshold
     */
    public static List<Mask> read(
            Path path, LoadedImage image, MaskOptions options, Workers workers, Consumer<String> warnings) {
        Meeting meeting = new Meeting(image.grid(), options, workers, text -> warnings.accept(path + ": " + text));
        return Archives.read(path, file -> {
            try {
                DicomFile dicom = MaskFiles.dicom(file);
                if (dicom != null) {
                    String modality = dicom.dataset().text(Tag.MODALITY);
                    if (!image.positioned()) {
                        throw new InputException("The image has no position in the patient, so a " + modality
                                + " cannot be placed on it. Use the DICOM series that it was drawn on.");
                    }
                    return meeting.masks(
                            modality.equals("SEG")
                                    ? Segmentation.regions(dicom, image, meeting)
                                    : StructureSet.regions(dicom.dataset(), image, meeting));
                }
                LoadedImage labels = Images.readStored(file, ImageOptions.NONE, workers);
                labels.warnings().forEach(warnings);
                return meeting.masks(
                        LabelImage.regions(placed(labels, image, meeting), options.threshold(), meeting.room()));
            } catch (InputException e) {
                String message = String.valueOf(e.getMessage());
                throw message.startsWith(file.toString()) || message.startsWith(Archives.name(file)) ? e : e.in(file);
            }
        });
    }

    /** The files of a mask, for provenance. */
    public static List<Result.Input> inputs(Path path) {
        return Archives.read(path, file -> {
            DicomFile dicom = MaskFiles.dicom(file);
            return (dicom == null ? ImageFiles.parts(file) : List.of(dicom.path()))
                    .stream()
                            .map(part -> new Result.Input(Archives.name(part), InputFiles.sha256(part)))
                            .toList();
        });
    }

    private static Volume placed(LoadedImage labels, LoadedImage image, Meeting meeting) {
        if (labels.frames().size() > 1) {
            throw new InputException("This mask has " + labels.frames().size()
                    + " frames or layers. Save one of them with 'merit convert --frame N'.");
        }
        requireSameFrame(labels.frameOfReference(), image);
        Volume volume = labels.volume();
        Grid grid = volume.grid();
        Grid wanted = image.grid();
        if (labels.positioned() && image.positioned()) {
            meeting.admit(grid);
            return volume;
        }
        boolean sameSize = IntStream.range(0, 3).allMatch(axis -> grid.size(axis) == wanted.size(axis));
        if (!grid.matches(wanted) && (labels.positioned() || image.positioned() || !sameSize)) {
            throw new InputException("The " + (labels.positioned() ? "image" : "mask")
                    + " has no position in the patient, so the two cannot be matched: the mask has " + grid.describe()
                    + ", and the image " + wanted.describe() + ". Save both as NIfTI or NRRD with their positions.");
        }
        meeting.warn("Mask and image were matched voxel by voxel, for lack of a position in the patient.");
        return new Volume(wanted, volume.unit(), volume.values());
    }

    /** Only DICOM names its coordinates, so only two DICOM objects can disagree. */
    static void requireSameFrame(@Nullable String frameOfReference, LoadedImage image) {
        if (frameOfReference != null
                && !frameOfReference.isEmpty()
                && image.frameOfReference() != null
                && !frameOfReference.equals(image.frameOfReference())) {
            throw new InputException("The mask was drawn on another scan: its FrameOfReferenceUID is "
                    + frameOfReference
                    + ", and the image's is " + image.frameOfReference() + ". Use the scan that it was drawn on, or"
                    + " carry it over with 'merit register --mask'.");
        }
    }
}
