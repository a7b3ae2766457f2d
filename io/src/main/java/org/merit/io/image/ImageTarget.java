package org.merit.io.image;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.merit.core.InputException;
import org.merit.core.Workers;
import org.merit.io.dicom.Dataset;
import org.merit.io.dicom.DicomFile;
import org.merit.io.dicom.PetSource;
import org.merit.io.dicom.PetWriter;

/** Where a converted image goes: a file that {@link ImageFiles} writes, or a folder of DICOM PET slices. */
public record ImageTarget(Path path) {
    private static final Pattern OTHER_ENDING = Pattern.compile("(?is).*\\.(?!dcm$)[a-z]\\w{0,4}");

    /** @throws InputException if the name has the ending of a format that is not written */
    public ImageTarget {
        if (!ImageFiles.isWritable(path)
                && !Files.isDirectory(path)
                && OTHER_ENDING.matcher(String.valueOf(path.getFileName())).matches()) {
            throw new InputException(
                            "An image's name must end in .nii.gz, .nii, .nrrd or .hv. For DICOM PET, name a new folder.")
                    .in(path);
        }
    }

    public boolean isDicom() {
        return !ImageFiles.isWritable(path);
    }

    /** Refuses, before long work, a place that cannot be written, or that would replace an input. */
    public void check(List<Path> inputs) {
        if (isDicom()) {
            PetWriter.checkTarget(path);
        } else {
            ImageFiles.checkTarget(path, inputs);
        }
    }

    /** The warning for a source that has no place in the patient. */
    public String arbitraryPosition(FoundImage source) {
        return source.title() + " has no place in the patient. The position in " + path + " is arbitrary.";
    }

    /** Writes an image. As DICOM it keeps the patient, study, dose and times of a DICOM source. */
    public void write(LoadedImage image, FoundImage source, ImageOptions options, Workers workers) {
        if (!isDicom()) {
            ImageFiles.write(image.frames(), path);
            return;
        }
        if (options.injectedAt() != null && image.suv() == null) {
            throw new InputException("--injected-at is not written into DICOM. Add --suv to apply it to the values.");
        }
        List<Path> files = source instanceof DicomImage ? source.files() : List.of();
        List<Dataset> headers =
                workers.map(files.size(), n -> DicomFile.read(files.get(n)).dataset());
        PetWriter.write(
                image.frames(),
                new PetSource(
                        headers,
                        options.frame(),
                        options.weightKg(),
                        options.heightCm(),
                        options.sex(),
                        options.doseMBq()),
                path,
                workers);
    }
}
