package org.merit.io.dicom;

import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Require;
import org.merit.core.image.Unit;
import org.merit.measure.suv.Sex;

/**
 * What a user supplies for an SUV. Null leaves a value to the files; anything else is used in place of theirs.
 *
 * @param sex M, F or O
 * @param injectedAt a date and time, or a time of day, on the scanner's clock
 * @param units counts only for a series that does not give its own
 */
public record SuvOverrides(
        @Nullable Double weightKg,
        @Nullable Double heightCm,
        @Nullable String sex,
        @Nullable Double doseMBq,
        @Nullable String injectedAt,
        @Nullable Unit units) {
    public static final SuvOverrides NONE = new SuvOverrides(null, null, null, null, null, null);

    public SuvOverrides {
        if (weightKg != null) {
            Require.between("The weight in kg", weightKg, 0.001, 1000);
        }
        if (heightCm != null) {
            Require.between("The height in cm", heightCm, 3, 300);
        }
        if (doseMBq != null) {
            Require.between("The dose in MBq", doseMBq, 0.001, 100_000);
        }
        if (sex != null && Sex.of(sex) == null) {
            throw new InputException("The sex must be M, F or O, but is '" + sex + "'.");
        }
        if (injectedAt != null) {
            Times.parseInjection(injectedAt);
        }
    }
}
