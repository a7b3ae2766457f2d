package org.merit.pet.reconstruction;

import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Workers;
import org.merit.core.image.Grid;
import org.merit.pet.projector.Blur;
import org.merit.pet.projector.Columns;
import org.merit.pet.projector.Footprint;
import org.merit.pet.projector.LineBins;
import org.merit.pet.projector.LineProjector;
import org.merit.pet.projector.PerThread;
import org.merit.pet.projector.Projector;
import org.merit.pet.scanner.SinogramLayout;

/**
 * What reconstruction needs apart from the counts: the field of view, the PSF, the subsets and their sensitivity
 * images. The scans of one patient can share it, one at a time.
 */
public final class SystemModel {
    private final Factors factors;
    private final Footprint field;
    private final Blur psf;
    private final int knotSteps;
    private final Projector projector;
    private final @Nullable Columns[] sensitivities;
    private long keptBytes;
    private int sensitivitiesMade;

    /** The field's grid is in the scanner's frame. */
    public SystemModel(SinogramLayout layout, Factors factors, Footprint field, int subsets, double psfFwhmMm) {
        this.factors = factors;
        this.field = field;
        psf = Blur.gaussian(psfFwhmMm, field.grid());
        knotSteps = Projector.knotSteps(layout, field.grid());
        projector = Projector.summingTof(layout, psf.reach(field), knotSteps);
        sensitivities = new Columns[subsets];
    }

    /** The memory that one cache of a reconstruction may take; what does not fit is computed again. */
    static long cacheBytes() {
        return Math.min(1L << 30, Runtime.getRuntime().maxMemory() / 4);
    }

    /** The columns of a grid that are both in a region and measured by the scanner. */
    static Footprint field(Grid grid, SinogramLayout layout, Reconstruction settings, Footprint.Region usual) {
        Double radiusMm = settings.fovRadiusMm();
        double measuredMm = layout.fovRadiusMm();
        Footprint field = radiusMm != null
                ? Footprint.cylinder(grid, radiusMm)
                : Footprint.of(grid, (x, y) -> x * x + y * y <= measuredMm * measuredMm && usual.contains(x, y));
        double lowestMm = grid.position(0, 0, -0.5).z();
        if (field.isEmpty()
                || lowestMm > layout.axialFovMm() / 2
                || lowestMm + grid.nz() * grid.spacingMm(2) < -layout.axialFovMm() / 2) {
            throw new InputException(
                    "No voxel of the image lies in the field of view. Check the position of its grid, and fov_radius_mm.");
        }
        return field;
    }

    /** The memory that its sensitivity images take. */
    long keptBytes() {
        return keptBytes;
    }

    int sensitivitiesMade() {
        return sensitivitiesMade;
    }

    int subsets() {
        return sensitivities.length;
    }

    int[] views(int subset) {
        return IntStream.iterate(subset, view -> view < projector.layout().views(), view -> view + subsets())
                .toArray();
    }

    /** The field, and the columns that the PSF carries it into. */
    Footprint support() {
        return projector.footprint();
    }

    /** The projector that matches the sensitivities, for this model's layout with or without its TOF. */
    Projector projector(SinogramLayout layout) {
        return layout.hasTof() ? new Projector(layout, support(), knotSteps) : projector;
    }

    Columns ones() {
        return field.indicatorOn(support());
    }

    /** The PSF's blur of an image: {@code spare}, overwritten, or the image itself if there is no PSF. */
    Columns blurred(Columns image, Columns spare, Workers workers) {
        if (psf.isIdentity()) {
            return image;
        }
        psf.apply(image, spare, workers);
        return spare;
    }

    /** {@code G P' m} over a subset. */
    Columns sensitivity(int subset, Columns spare, Workers workers) {
        Columns kept = sensitivities[subset];
        if (kept != null) {
            return kept;
        }
        Columns result = Columns.zeros(support());
        Columns sum = psf.isIdentity() ? result : spare;
        sum.clear(workers);
        PerThread<LineBins> buffers = new PerThread<>(() -> new LineBins(projector.layout()));
        projector.back(views(subset), sum, workers, (view, from, to, target) -> {
            LineProjector line = projector.line();
            LineBins bins = buffers.get();
            for (int radial = from; radial < to; radial++) {
                if (line.follow(view, radial)) {
                    factors.read(view, radial, bins);
                    line.back(bins, target);
                }
            }
        });
        blurred(sum, result, workers);
        sensitivitiesMade++;
        long bytes = 4L * result.data().length;
        if (keptBytes + bytes <= cacheBytes()) {
            keptBytes += bytes;
            sensitivities[subset] = result;
        }
        return result;
    }
}
