package org.merit.pet.projector;

import org.jspecify.annotations.Nullable;
import org.merit.core.Workers;
import org.merit.core.image.Grid;
import org.merit.core.image.Volume;
import org.merit.pet.scanner.SinogramLayout;
import org.merit.pet.scanner.TofBins;

/**
 * Line integrals through an image in the scanner's frame, along one mean line for each bin, with Joseph's
 * interpolation and zero beyond the image. With TOF each point is weighted by the timing Gaussian integrated over the
 * bin. Back projection is the exact transpose. Sinograms pass through a line at a time and are never held whole.
 */
public final class Projector {
    /** Back-projects the lines of one view from one radial bin up to, but not including, another. */
    @FunctionalInterface
    public interface BackWork {
        void run(int view, int fromRadial, int toRadial, Columns target);
    }

    private final SinogramLayout layout;
    private final Footprint footprint;
    private final AxialLattice lattice;
    private final Strips strips;
    private final PerThread<LineProjector> lines;

    /** Joseph's method exactly. */
    public Projector(SinogramLayout layout, Footprint footprint) {
        this(layout, footprint, 1);
    }

    /** Heights and timing weights are worked out at every {@code knotSteps}-th step, and interpolated between. */
    public Projector(SinogramLayout layout, Footprint footprint, int knotSteps) {
        this(layout, footprint, knotSteps, null);
    }

    private Projector(SinogramLayout layout, Footprint footprint, int knotSteps, @Nullable TofBins summed) {
        this.layout = layout;
        this.footprint = footprint;
        AxialLattice heights =
                new AxialLattice(footprint.grid(), LineBins.finestStep(layout) * layout.ringPitchMm() / 2);
        lattice = heights;
        strips = new Strips(layout, footprint.box());
        TofBins tof = layout.tof();
        TofWindow window = tof == null ? null : new TofWindow(tof);
        float[] coverage =
                summed == null ? null : LineProjector.coverage(summed, layout.radiusMm() * steepestSecant(layout));
        lines = new PerThread<>(() -> new LineProjector(layout, footprint, heights, window, knotSteps, coverage));
    }

    /** The sum over a layout's TOF bins, at the cost of no TOF. It lacks what falls beyond the last bins, as they do. */
    public static Projector summingTof(SinogramLayout layout, Footprint footprint, int knotSteps) {
        return new Projector(layout.withoutTof(), footprint, knotSteps, layout.tof());
    }

    private static double steepestSecant(SinogramLayout layout) {
        return layout.segments().stream()
                .mapToDouble(segment -> layout.secant(segment, layout.radiusMm()))
                .max()
                .orElseThrow();
    }

    /**
     * The widest spacing of knots, up to 4, that adds under 2% to the timing kernel's variance, and to the steepest
     * segment an axial blur whose standard deviation is under a fifth of the ring pitch. Sharing steps between knots
     * {@code g} apart keeps their mean position and adds a variance of {@code (g^2 - 1) / 6} steps squared.
     */
    public static int knotSteps(SinogramLayout layout, Grid grid) {
        double secant = steepestSecant(layout);
        double allowedMm2 = layout.ringPitchMm() * layout.ringPitchMm() / 25 / (secant * secant - 1);
        TofBins tof = layout.tof();
        if (tof != null) {
            allowedMm2 = Math.min(allowedMm2, 0.02 * tof.sigmaMm() * tof.sigmaMm());
        }
        double voxelMm = Math.max(grid.spacingMm(0), grid.spacingMm(1));
        double meanSquareStep = 4 / Math.PI * voxelMm * voxelMm;
        return (int) Math.min(4, Math.sqrt(1 + 6 * allowedMm2 / meanSquareStep));
    }

    public SinogramLayout layout() {
        return layout;
    }

    public Footprint footprint() {
        return footprint;
    }

    /** The calling thread's line projector. */
    public LineProjector line() {
        return lines.get();
    }

    /** An image on the footprint in the form that {@link LineProjector#forward} reads, which may be the image itself. */
    public Columns prepare(Columns image, Workers workers) {
        if (lattice.isSlices()) {
            return image;
        }
        Columns prepared = onLattice();
        lattice.interpolate(image, prepared, workers);
        return prepared;
    }

    /** An image on the footprint's grid in the form that {@link LineProjector#forward} reads. */
    public Columns prepare(Volume image, Workers workers) {
        return prepare(Columns.of(image, footprint), workers);
    }

    /** Adds the back projections that {@code work} makes in these views to an image, alike on any number of threads. */
    public void back(int[] views, Columns image, Workers workers, BackWork work) {
        Columns target = lattice.isSlices() ? image : onLattice();
        strips.run(views, workers, (view, from, to) -> work.run(view, from, to, target));
        if (!lattice.isSlices()) {
            lattice.addTransposed(target, image, workers);
        }
    }

    private Columns onLattice() {
        return new Columns(footprint, lattice.phases() * lattice.phaseLength());
    }
}
