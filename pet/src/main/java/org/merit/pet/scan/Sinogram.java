package org.merit.pet.scan;

import org.merit.core.Workers;
import org.merit.pet.scanner.SinogramLayout;

/** A dense sinogram that is handed over a view at a time, so that it is never held whole. */
public interface Sinogram {
    SinogramLayout layout();

    /**
     * Overwrites {@code out[tofBin][plane * radialBins + radial]} with one view. It may be called from several threads
     * at once.
     */
    void read(int view, float[][] out);

    /** Room for one view. */
    default float[][] newView() {
        return new float[layout().tofBins()][layout().planes() * layout().radialBins()];
    }

    /** The threads for work that holds a view on each: no more than keep those views within 256 MB. */
    default Workers viewWorkers(Workers workers) {
        return new Workers((int) Math.max(1, Math.min(workers.threads(), 64e6 * layout().views() / layout().bins())));
    }
}
