package org.merit.workflow.kinetics;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Require;
import org.merit.io.kinetics.ActivityUnit;
import org.merit.io.kinetics.Correction;
import org.merit.pet.kinetics.Inputs.Shape;

/**
 * Where the input function comes from. Null leaves a choice to the files.
 *
 * @param files blood samples
 * @param region a column or a mask's region that holds whole blood
 * @param mask a mask of whole blood
 * @param population "fdg" or a file: a shape that is scaled to the late blood
 * @param plasmaRatio plasma over whole blood, where only one of them was measured
 * @param delayS how much later the tracer reaches the tissue; NaN to fit it
 */
public record InputOptions(
        List<Path> files,
        @Nullable String region,
        @Nullable Path mask,
        @Nullable String population,
        @Nullable ActivityUnit units,
        @Nullable Correction correctedTo,
        @Nullable Double plasmaRatio,
        @Nullable Shape shape,
        @Nullable Double delayS) {
    public InputOptions {
        files = List.copyOf(files);
        if (plasmaRatio != null) {
            Require.between("--plasma-ratio", plasmaRatio, 0.01, 100);
        }
        if (delayS != null && !delayS.isNaN()) {
            Require.between("--delay-s", delayS, -600, 600);
        }
        if (files.isEmpty() && (units != null || correctedTo != null)) {
            throw new InputException("--input-units and --input-corrected-to describe the file given with --input.");
        }
        if (population != null && shape != null) {
            throw new InputException("--population gives the input its shape. Leave out --input-shape.");
        }
    }

    boolean fromScan() {
        return region != null || mask != null;
    }
}
