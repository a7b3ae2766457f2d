package org.merit.io.image;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.image.Grid;
import org.merit.core.image.SuvKind;
import org.merit.core.image.Unit;
import org.merit.core.image.Volume;
import org.merit.core.result.Result;

/**
 * An image as it was read.
 *
 * @param series where it lies, for messages
 * @param frames one or more time frames on one grid, in the file's voxel order
 * @param units the unit in words, which may be one that {@link Unit} lacks, such as PROPCNTS; null if it is unknown
 * @param suv the kind of SUV that the values are, or null if they are not SUV
 * @param whyNoSuv if they are not, or not of the kind wanted, why, and what the user can supply
 * @param suvRecord the factor, rule, times, dose and weight behind a conversion, as table cells; empty if there was none
 * @param positioned whether the file gives a place in the patient
 * @param frameOfReference DICOM's UID for the coordinates
 * @param inputs the files read, for provenance
 */
public record LoadedImage(
        String series,
        List<Volume> frames,
        @Nullable String units,
        @Nullable SuvKind suv,
        @Nullable String whyNoSuv,
        Map<String, Object> suvRecord,
        boolean positioned,
        @Nullable String frameOfReference,
        List<Result.Input> inputs,
        List<String> warnings) {
    public LoadedImage {
        frames = List.copyOf(frames);
        inputs = List.copyOf(inputs);
        warnings = List.copyOf(warnings);
    }

    /** Other values in the same unit, such as a filter makes. */
    public LoadedImage withFrames(List<Volume> others) {
        return new LoadedImage(
                series, others, units, suv, whyNoSuv, suvRecord, positioned, frameOfReference, inputs, warnings);
    }

    public Grid grid() {
        return frames.get(0).grid();
    }

    /**
     * The only frame.
     *
     * @throws InputException if there are several
     */
    public Volume volume() {
        if (frames.size() > 1) {
            throw new InputException(series + " has " + frames.size() + " time frames. Choose one with --frame.");
        }
        return frames.get(0);
    }
}
