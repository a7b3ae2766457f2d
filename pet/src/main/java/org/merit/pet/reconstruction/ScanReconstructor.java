package org.merit.pet.reconstruction;

import java.util.Collection;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.core.image.Cropping;
import org.merit.core.image.Grid;
import org.merit.core.image.Orientation;
import org.merit.core.image.Smoothing;
import org.merit.core.image.Unit;
import org.merit.core.image.Volume;
import org.merit.pet.projector.Footprint;
import org.merit.pet.scan.Scan;
import org.merit.pet.scanner.SinogramLayout;
import org.merit.pet.scatter.ScatterSinogram;

/**
 * Reconstructs Merit's scans into SUV, correcting for normalisation, attenuation, randoms and its own estimate of
 * scatter. It keeps what the latest patient's scans share, and goes on from the latest reconstruction when the next
 * differs only in its post-filter or in having more iterations. Neither changes a bit of any result. One thread may
 * call it at a time.
 */
public final class ScanReconstructor {
    /** The default field of view reaches this far beyond the body. */
    private static final double MARGIN_MM = 12;

    private static final double END_SIGMAS = 1.5;
    private static final double CORRECTIONS = 0.1;

    private record Corrected(Scan scan, ScanFactors factors, ScatterEstimate estimate, ScatterSinogram scatter) {}

    /** A reconstruction of the latest scan that can be taken further. */
    private record Run(Grid grid, Reconstruction start, Osem osem) {}

    /**
     * What a reconstructor has computed so far.
     *
     * @param updates of an image, one for each subset of each iteration
     * @param sensitivities images, one for each subset
     */
    public record Work(int scatterEstimates, long updates, long sensitivities) {}

    private final Workers workers;
    private final ProjectionPath path;
    private final KeptModels models;
    private @Nullable Corrected latest;
    private @Nullable Run run;
    private int scatterEstimates;
    private long updates;
    private long sensitivities;

    public ScanReconstructor(Workers workers) {
        this(workers, ProjectionPath.AUTO);
    }

    public ScanReconstructor(Workers workers, ProjectionPath path) {
        this(workers, path, KeptModels.BYTES);
    }

    ScanReconstructor(Workers workers, ProjectionPath path, long modelBytes) {
        this.path = path;
        this.workers = workers;
        models = new KeptModels(modelBytes);
    }

    /** The most memory that it keeps for these reconstructions beyond what it would for any two of them. */
    public static long extraBytes(Collection<Reconstruction> reconstructions) {
        return KeptModels.extraBytes(reconstructions);
    }

    public Work work() {
        return new Work(scatterEstimates, updates, sensitivities);
    }

    /** The ways that the lines of the latest image went. */
    public ProjectionPath.Lines lines() {
        return run == null ? new ProjectionPath.Lines(0, 0) : run.osem().lines();
    }

    /** The expected true counts from one SUV in each voxel of the latest image, on its aligned grid in the scanner's frame. */
    public Volume countsPerSuv() {
        Run done = Objects.requireNonNull(run);
        return Cropping.to(done.osem().countsPerUnit(), done.grid());
    }

    /** The image on the scanner's default grid, placed in the patient's frame. */
    public Volume reconstruct(Scan scan, Reconstruction settings, Progress progress) {
        return reconstruct(scan, scan.scanner().imageGrid().moved(scan.isocentre()), settings, progress);
    }

    /** The image on a grid in the patient's frame, in that grid's voxel order. */
    public Volume reconstruct(Scan scan, Grid grid, Reconstruction settings, Progress progress) {
        SinogramLayout layout = scan.scanner().layout();
        settings.check(layout);
        Grid placed = Orientation.aligned(grid).moved(scan.isocentre().times(-1));
        // The body goes on beyond the image and blurs into it, which would otherwise brighten the end slices.
        int extra =
                (int) Math.round(END_SIGMAS * settings.psfFwhmMm() / Smoothing.FWHM_PER_SIGMA / placed.spacingMm(2));
        Footprint field = SystemModel.field(
                placed.block(0, 0, -extra, placed.nx(), placed.ny(), placed.nz() + 2 * extra),
                layout,
                settings,
                scan.outline().widened(MARGIN_MM));
        progress.update("attenuation and scatter", 0);
        Corrected corrected = correct(scan);
        Volume image = iterate(corrected, placed, field, settings, progress.part(CORRECTIONS, 1));
        return Orientation.reorder(
                Cropping.to(Smoothing.gaussian(image, settings.postFilterFwhmMm()), placed)
                        .moved(scan.isocentre())
                        .withUnit(scan.scanner().calibrated() ? Unit.SUV : Unit.UNKNOWN),
                grid);
    }

    private Volume iterate(
            Corrected corrected, Grid grid, Footprint field, Reconstruction settings, Progress progress) {
        // Taken out while it is worked on, so that a run which is stopped half way is never continued.
        Run current = run;
        run = null;
        Scan scan = corrected.scan();
        SystemModel model = models.get(
                grid,
                settings,
                () -> new SystemModel(
                        scan.scanner().layout(), corrected.factors(), field, settings.subsets(), settings.psfFwhmMm()));
        if (current == null
                || !current.grid().equals(grid)
                || !current.start().equals(settings.start())
                || current.osem().iterations() > settings.iterations()) {
            ScanData data = new ScanData(scan, settings.tof(), corrected.factors(), corrected.scatter());
            current = new Run(grid, settings.start(), new Osem(model, data, settings.prior(), path, workers));
        }
        updates += (long) settings.subsets()
                * (settings.iterations() - current.osem().iterations());
        int before = model.sensitivitiesMade();
        Volume image = current.osem().imageAfter(settings.iterations(), progress);
        sensitivities += model.sensitivitiesMade() - before;
        run = current;
        return image;
    }

    /** The scan and its corrections in STIR's units, such that they give SUV on the scanner's default grid. */
    public Sinograms sinograms(Scan scan) {
        Corrected corrected = correct(scan);
        return ScanSinograms.of(
                scan, corrected.factors(), new ScanData(scan, true, corrected.factors(), corrected.scatter()));
    }

    @SuppressWarnings("ReferenceEquality") // Comparing all the prompts would take as long as the estimate.
    private Corrected correct(Scan scan) {
        Corrected known = latest;
        if (known != null && known.scan() == scan) {
            return known;
        }
        run = null;
        scatterEstimates++;
        boolean samePatient = known != null && known.factors().fit(scan);
        if (!samePatient) {
            models.clear();
            known = null;
            latest = null;
        }
        ScanFactors factors = known == null ? new ScanFactors(scan, workers) : known.factors();
        ScatterEstimate estimate = known == null ? new ScatterEstimate(scan, factors, workers) : known.estimate();
        latest = new Corrected(scan, factors, estimate, estimate.of(scan, workers));
        return latest;
    }
}
