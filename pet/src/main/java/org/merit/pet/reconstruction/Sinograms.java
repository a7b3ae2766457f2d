package org.merit.pet.reconstruction;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.core.image.Grid;
import org.merit.core.image.Orientation;
import org.merit.core.image.Smoothing;
import org.merit.core.image.Volume;
import org.merit.pet.projector.Footprint;
import org.merit.pet.scan.Sinogram;
import org.merit.pet.scanner.SinogramLayout;

/**
 * Prompts {@code y} with their corrections, as STIR takes them: {@code y = m (P x + b)}, where {@code P} integrates in
 * units of the x voxel size.
 *
 * @param multiplicative {@code m}, the same in every TOF bin; null for 1
 * @param additive {@code b}; null for 0
 */
public record Sinograms(
        Sinogram prompts,
        @Nullable Sinogram multiplicative,
        @Nullable Sinogram additive) {
    public Sinograms {
        if (multiplicative != null) {
            requireSameBins(
                    "multiplicative",
                    multiplicative.layout(),
                    prompts.layout(),
                    !multiplicative.layout().hasTof());
        }
        if (additive != null) {
            requireSameBins("additive", additive.layout(), prompts.layout(), false);
        }
    }

    /** An image, and the ways that its lines went. */
    public record Reconstructed(Volume image, ProjectionPath.Lines lines) {}

    /** The image on a grid in the scanner's frame, in that grid's voxel order. */
    public Volume reconstruct(Grid grid, Reconstruction settings, Workers workers, Progress progress) {
        return reconstruct(grid, settings, ProjectionPath.AUTO, workers, progress)
                .image();
    }

    /** The same, by a path of the caller's choice. */
    public Reconstructed reconstruct(
            Grid grid, Reconstruction settings, ProjectionPath path, Workers workers, Progress progress) {
        SinogramLayout layout = prompts.layout();
        settings.check(layout);
        Grid aligned = Orientation.aligned(grid);
        Footprint field = SystemModel.field(aligned, layout, settings, (x, y) -> true);
        SinogramData data = new SinogramData(this, settings.tof(), (float) aligned.spacingMm(0));
        SystemModel model = new SystemModel(layout, data, field, settings.subsets(), settings.psfFwhmMm());
        Osem osem = new Osem(model, data, settings.prior(), path, workers);
        Volume image = osem.imageAfter(settings.iterations(), progress);
        return new Reconstructed(
                Orientation.reorder(Smoothing.gaussian(image, settings.postFilterFwhmMm()), grid), osem.lines());
    }

    /** Segments may come in any order. */
    private static void requireSameBins(String name, SinogramLayout layout, SinogramLayout prompts, boolean ignoreTof) {
        if (layout.radialBins() != prompts.radialBins()
                || layout.views() != prompts.views()
                || (!ignoreTof && layout.tofBins() != prompts.tofBins())
                || layout.planes() != prompts.planes()
                || !Set.copyOf(layout.segments()).equals(Set.copyOf(prompts.segments()))) {
            throw new InputException("The " + name + " sinogram has " + layout.describe() + " in "
                    + layout.segments().size() + " segments, but the prompts have " + prompts.describe() + " in "
                    + prompts.segments().size() + ". Use sinograms with the same bins and ring differences.");
        }
        if (layout.rings() != prompts.rings()
                || layout.detectorsPerRing() != prompts.detectorsPerRing()
                || Math.abs(layout.radiusMm() / prompts.radiusMm() - 1) > 0.01
                || Math.abs(layout.ringPitchMm() / prompts.ringPitchMm() - 1) > 0.01) {
            throw new InputException(
                    "The " + name
                            + " sinogram and the prompts are from different scanners. Compare the scanner parameters in their headers.");
        }
    }
}
