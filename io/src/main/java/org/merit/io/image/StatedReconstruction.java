package org.merit.io.image;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.merit.io.dicom.Dataset;
import org.merit.io.dicom.Tag;

/**
 * What a DICOM header says of how its image was made.
 *
 * @param method such as "PSF+TOF 2i21s", or empty
 * @param filterFwhmMm the post-filter across the axis; NaN if the header gives none that is understood
 */
public record StatedReconstruction(String method, double filterFwhmMm) {
    private static final Tag METHOD = new Tag(0x0054_1103, "LO", "ReconstructionMethod");
    private static final Tag KERNEL = new Tag(0x0018_1210, "SH", "ConvolutionKernel");

    private static final Pattern WIDTH = Pattern.compile("(?i)(?:gauss[a-z]*|rad:)\\W*?(\\d{1,2}(?:\\.\\d+)?)(?!\\d)");

    /** Nothing is stated outside DICOM. */
    public static StatedReconstruction of(FoundImage image) {
        if (!(image instanceof DicomImage dicom)) {
            return of("", "");
        }
        Dataset header = dicom.series().header();
        return of(header.text(METHOD), String.join(" ", header.texts(KERNEL)));
    }

    /** Understands kernels such as "XYZ Gauss5.00" and "Rad: 6.0 mm". */
    public static StatedReconstruction of(String method, String kernel) {
        Matcher width = WIDTH.matcher(kernel);
        return new StatedReconstruction(method, width.find() ? Double.parseDouble(width.group(1)) : Double.NaN);
    }
}
