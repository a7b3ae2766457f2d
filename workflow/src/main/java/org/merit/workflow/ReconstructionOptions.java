package org.merit.workflow;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.pet.reconstruction.ProjectionPath;
import org.merit.pet.reconstruction.Reconstruction;
import org.merit.pet.reconstruction.RelativeDifferencePrior;
import org.merit.pet.scanner.SinogramLayout;

/**
 * A {@link Reconstruction} whose defaults still depend on the data.
 *
 * @param subsets null for {@link Reconstruction#defaultSubsets}
 * @param psfFwhmMm null for the scanner's resolution with Merit's scans, and for none with sinograms
 * @param beta null for no prior
 * @param gamma null for {@link RelativeDifferencePrior#DEFAULT_GAMMA}
 */
public record ReconstructionOptions(
        @Nullable Integer iterations,
        @Nullable Integer subsets,
        boolean tof,
        @Nullable Double psfFwhmMm,
        @Nullable Double beta,
        @Nullable Double gamma,
        double postFilterFwhmMm,
        @Nullable Double fovRadiusMm,
        ProjectionPath path) {
    public ReconstructionOptions {
        if (gamma != null && beta == null) {
            throw new InputException("gamma shapes the prior, which beta turns on. Give beta too, or remove gamma.");
        }
    }

    Reconstruction resolve(SinogramLayout layout, double defaultPsfFwhmMm) {
        int count = Objects.requireNonNullElse(subsets, Reconstruction.defaultSubsets(layout));
        Reconstruction settings = new Reconstruction(
                Objects.requireNonNullElse(iterations, Reconstruction.defaultIterations(count)),
                count,
                tof && layout.hasTof(),
                Objects.requireNonNullElse(psfFwhmMm, defaultPsfFwhmMm),
                beta == null
                        ? null
                        : new RelativeDifferencePrior(
                                beta, Objects.requireNonNullElse(gamma, RelativeDifferencePrior.DEFAULT_GAMMA)),
                postFilterFwhmMm,
                fovRadiusMm);
        settings.check(layout);
        return settings;
    }
}
