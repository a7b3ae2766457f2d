package org.merit.trial.method;

import java.util.Map;
import org.merit.core.image.Volume;
import org.merit.pet.reconstruction.ScanReconstructor;
import org.merit.pet.scan.Scan;

/** One step towards an image in SUV, or an {@link Estimator}. Implementations are pure and safe to call from several threads. */
public sealed interface Method permits Method.FromScan, Method.ByDose, Method.FromImage, Estimator {
    /** Everything that decides the result. It is recorded in the report, and results are cached under it. */
    Map<String, Object> settings();

    /** A phrase for the report. */
    String description();

    /** A method that starts from the counts. */
    non-sealed interface FromScan extends Method {
        Volume apply(Scan scan, ScanReconstructor reconstructor);
    }

    /** A method that turns an image into another with a model for the image's dose, which the trial supplies. */
    non-sealed interface ByDose extends Method {}

    /** A method that turns an image into another on the same grid, and leaves its input unchanged. */
    non-sealed interface FromImage extends Method {
        Volume apply(Volume image);

        /** Whether applying it again costs about as little as reading its result from disk. */
        default boolean isCheap() {
            return false;
        }
    }
}
