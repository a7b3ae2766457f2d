package org.merit.io.image;

import org.jspecify.annotations.Nullable;
import org.merit.core.image.SuvKind;
import org.merit.core.image.Unit;

/**
 * What a user may say about an image that is to be read. Null leaves a choice to the file.
 *
 * @param series picks one of several images: its number, UID, description or path
 * @param frame picks one time frame, counting from 1
 * @param units what the values are, for a file that does not say
 * @param suv the kind of SUV to convert to, which must then be possible
 * @param sex M, F or O
 * @param injectedAt a date and time, or a clock time
 */
public record ImageOptions(
        @Nullable String series,
        @Nullable Integer frame,
        @Nullable Unit units,
        @Nullable SuvKind suv,
        @Nullable Double weightKg,
        @Nullable Double heightCm,
        @Nullable String sex,
        @Nullable Double doseMBq,
        @Nullable String injectedAt) {
    public static final ImageOptions NONE = new ImageOptions(null, null, null, null, null, null, null, null, null);
}
