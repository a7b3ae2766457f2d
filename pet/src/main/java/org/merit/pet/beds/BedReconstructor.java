package org.merit.pet.beds;

import java.util.ArrayList;
import java.util.List;
import org.merit.core.InputException;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.core.image.Cropping;
import org.merit.core.image.Grid;
import org.merit.core.image.Orientation;
import org.merit.core.image.Smoothing;
import org.merit.core.image.Unit;
import org.merit.core.image.Volume;
import org.merit.pet.reconstruction.ProjectionPath;
import org.merit.pet.reconstruction.Reconstruction;
import org.merit.pet.reconstruction.ScanReconstructor;
import org.merit.pet.scan.Scan;

/**
 * Reconstructs each bed into SUV, and joins them: a voxel is the mean of the beds' values, each weighted by the true
 * counts that one SUV there gives in that bed. That is its sensitivity image, with attenuation, times its decays. The
 * post-filter comes after the join. One thread may call it at a time.
 */
public final class BedReconstructor {
    private final Workers workers;
    private final ProjectionPath path;
    private final int keptBeds;
    private final List<ScanReconstructor> kept = new ArrayList<>();
    private ProjectionPath.Lines lines = new ProjectionPath.Lines(0, 0);

    /**
     * Makes one that keeps, for the first {@code keptBeds} beds, what a {@link ScanReconstructor} does for one. That
     * saves time when a patient is reconstructed again, and changes no result.
     */
    public BedReconstructor(Workers workers, ProjectionPath path, int keptBeds) {
        this.workers = workers;
        this.path = path;
        this.keptBeds = keptBeds;
    }

    /** The ways that the lines of the latest image went. */
    public ProjectionPath.Lines lines() {
        return lines;
    }

    /** The image on the examination's default grid. */
    public Volume reconstruct(BedScans scans, Reconstruction settings, Progress progress) {
        return reconstruct(scans, scans.imageGrid(), settings, progress);
    }

    /** The image on a grid in the patient's frame, in that grid's voxel order. It is 0 where no bed reaches. */
    public Volume reconstruct(BedScans scans, Grid grid, Reconstruction settings, Progress progress) {
        lines = new ProjectionPath.Lines(0, 0);
        if (!scans.isSeveral()) {
            return solve(of(0), scans.first(), grid, settings, progress);
        }
        Grid wanted = Orientation.aligned(grid);
        Grid whole = slices(wanted, scans.imageGrid());
        Volume sum = Volume.zeros(whole, Unit.SUV);
        float[] weights = new float[whole.voxels()];
        double count = scans.beds().size();
        for (int bed = 0; bed < count; bed++) {
            Scan scan = scans.beds().get(bed);
            Grid own = slices(wanted, scan.scanner().imageGrid().moved(scan.isocentre()));
            ScanReconstructor reconstructor = of(bed);
            try {
                Progress part = progress.part(bed / count, (bed + 1) / count);
                Volume image = solve(reconstructor, scan, own, settings.unfiltered(), part);
                add(image, reconstructor.countsPerSuv(), sum, weights);
            } catch (InputException e) {
                throw e.in("bed " + (bed + 1));
            }
        }
        float[] values = sum.values();
        for (int n = 0; n < values.length; n++) {
            values[n] = weights[n] > 0 ? values[n] / weights[n] : 0;
        }
        return Orientation.reorder(Cropping.to(Smoothing.gaussian(sum, settings.postFilterFwhmMm()), wanted), grid);
    }

    private Volume solve(
            ScanReconstructor reconstructor, Scan scan, Grid grid, Reconstruction settings, Progress progress) {
        Volume image = reconstructor.reconstruct(scan, grid, settings, progress);
        ProjectionPath.Lines more = reconstructor.lines();
        lines = new ProjectionPath.Lines(lines.listMode() + more.listMode(), lines.sinogram() + more.sinogram());
        return image;
    }

    private ScanReconstructor of(int bed) {
        if (bed < kept.size()) {
            return kept.get(bed);
        }
        ScanReconstructor fresh = new ScanReconstructor(workers, path);
        if (bed < keptBeds) {
            kept.add(fresh);
        }
        return fresh;
    }

    /** The slices of an aligned grid, continued as far as needed, that overlap another grid's. */
    private static Grid slices(Grid lattice, Grid field) {
        double low = lattice.indexOf(field.position(0, 0, -0.5)).z();
        double high = lattice.indexOf(field.position(0, 0, field.nz() - 0.5)).z();
        int first = (int) Math.round(low + 1e-3);
        int last = (int) Math.round(high - 1e-3);
        return lattice.block(0, 0, first, lattice.nx(), lattice.ny(), last - first + 1);
    }

    private static void add(Volume image, Volume weight, Volume sum, float[] weights) {
        Grid whole = sum.grid();
        int start = whole.index(
                0, 0, (int) Math.round(whole.indexOf(image.grid().origin()).z()));
        float[] values = image.values();
        for (int n = 0; n < values.length; n++) {
            sum.values()[start + n] += weight.values()[n] * values[n];
            weights[start + n] += weight.values()[n];
        }
    }
}
