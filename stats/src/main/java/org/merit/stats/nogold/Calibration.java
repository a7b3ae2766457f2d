package org.merit.stats.nogold;

import java.util.Arrays;
import java.util.stream.Stream;
import org.merit.core.InputException;

/**
 * Further cases whose true value is known, such as a phantom's spheres.
 *
 * @param values by case, then by method in the order of the readings
 */
@SuppressWarnings("ArrayRecordComponent")
public record Calibration(double[] truth, double[][] values) {
    public Calibration {
        if (truth.length == 0 || truth.length != values.length) {
            throw new InputException("Calibration needs one or more cases, each with its true value.");
        }
        if (!Stream.concat(Stream.of(truth), Arrays.stream(values))
                .flatMapToDouble(Arrays::stream)
                .allMatch(Double::isFinite)) {
            throw new InputException("A calibration case has a value that is missing or infinite: mend or remove it.");
        }
    }
}
