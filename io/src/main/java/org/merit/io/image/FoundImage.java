package org.merit.io.image;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.merit.core.Workers;
import org.merit.io.dicom.DicomSeries;

/** An image file or a DICOM series that was found, and is not yet loaded. */
public interface FoundImage {
    /** What picks it with {@code --series}, among the images that it was found with. */
    String name();

    /** Its file, or the folder of its files. */
    Path place();

    /** Where it lies, for messages. */
    String title();

    /** What is known without loading: {@code format} and {@code path}, and for DICOM {@code modality, number, description, uid}. */
    Map<String, Object> facts();

    /** The files that it is read from. */
    List<Path> files();

    /** The series, if it is DICOM. */
    default Optional<DicomSeries> dicom() {
        return Optional.empty();
    }

    /** Loads the voxels. */
    OpenImage open(ImageOptions options, Workers workers);
}
