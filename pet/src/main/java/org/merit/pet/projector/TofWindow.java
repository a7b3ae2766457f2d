package org.merit.pet.projector;

import java.util.Arrays;
import org.merit.core.image.Smoothing;
import org.merit.pet.scanner.TofBins;

/**
 * The timing kernel as a table. A point reaches a window of bins, at least 3.3 standard deviations to either side. The
 * 0.05% or less that lies beyond is shared out, so its weights sum to 1.
 */
final class TofWindow {
    /** The number of bins that the vector loops keep in registers. */
    static final int GROUP = 6;

    /** The table has 2 to this power places in a bin. */
    static final int PLACE_BITS = 9;

    static final int PLACES = 1 << PLACE_BITS;
    private static final double REACH_SIGMAS = 3.3;

    private final TofBins bins;
    private final int width;
    private final float[][] weights;
    private final float[] kernel;

    TofWindow(TofBins bins) {
        this.bins = bins;
        double reach = REACH_SIGMAS * bins.sigmaMm() / bins.widthMm();
        width = GROUP * (int) Math.ceil((2 * reach + 1) / GROUP);
        weights = new float[width / GROUP][PLACES * GROUP];
        kernel = new float[width * PLACES];
        double[] shares = new double[width];
        for (int place = 0; place < PLACES; place++) {
            double coordinate = (width - 1) / 2.0 + (place + 0.5) / PLACES;
            Arrays.setAll(shares, bin -> bins.share(coordinate, bin));
            float[] row = Smoothing.normalised(shares);
            for (int group = 0; group < weights.length; group++) {
                System.arraycopy(row, group * GROUP, weights[group], place * GROUP, GROUP);
            }
            for (int bin = 0; bin < width; bin++) {
                kernel[(width - 1 - bin) * PLACES + place] = row[bin];
            }
        }
    }

    int groups() {
        return weights.length;
    }

    /** The weights of one group of a window's bins: {@link #GROUP} numbers for each place. */
    float[] weights(int group) {
        return weights[group];
    }

    /** The same weights for one bin, at each place as {@link #firstBin} rises from {@code bin - width + 1} to {@code bin + 1}. */
    float[] kernel() {
        return kernel;
    }

    /** The number of bins that a point reaches. */
    int width() {
        return width;
    }

    /**
     * For a distance from the line's midpoint, the window's first bin, which may lie beyond the scanner's bins. The
     * fraction is the place in the table.
     */
    double firstBin(double distanceMm) {
        return bins.coordinate(distanceMm) - (width - 1) / 2.0;
    }
}
