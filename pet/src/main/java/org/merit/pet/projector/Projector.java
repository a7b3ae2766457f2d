package org.merit.pet.projector;

import org.merit.core.Workers;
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

    public Projector(SinogramLayout layout, Footprint footprint) {
        this.layout = layout;
        this.footprint = footprint;
        AxialLattice heights = new AxialLattice(footprint.grid(), LineBins.finestStep(layout) * layout.ringPitchMm() / 2);
        lattice = heights;
        strips = new Strips(layout, footprint.box());
        TofBins tof = layout.tof();
        TofWindow window = tof == null ? null : new TofWindow(tof);
        lines = new PerThread<>(() -> new LineProjector(layout, footprint, heights, window));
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
