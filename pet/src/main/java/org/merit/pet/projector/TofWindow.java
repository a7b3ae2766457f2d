package org.merit.pet.projector;

import java.util.Arrays;
import org.merit.core.image.Smoothing;
import org.merit.pet.scanner.TofBins;

/**
 * The timing kernel as a table. A line is cut into <em>stretches</em> of a few bins; the points of one stretch reach
 * one window of bins, at least 3.3 standard deviations to either side. The 0.05% or less that lies beyond is shared
 * out, so a point's weights sum to 1.
 */
final class TofWindow {
    /** The number of bins that the vector loops keep in registers. */
    static final int GROUP = 6;

    /** The table has 2 to this power places in a stretch. */
    static final int PLACE_BITS = 9;

    static final int PLACES = 1 << PLACE_BITS;
    private static final double REACH_SIGMAS = 3.3;

    private final TofBins bins;
    private final int width;
    private final int stretchBins;
    private final float[][] weights;

    TofWindow(TofBins bins) {
        this.bins = bins;
        double reach = REACH_SIGMAS * bins.sigmaMm() / bins.widthMm();
        width = GROUP * (int) Math.ceil((2 * reach + Math.max(1, reach / 3)) / GROUP);
        stretchBins = (int) (width - 2 * reach);
        weights = new float[width / GROUP][PLACES * GROUP];
        double[] shares = new double[width];
        for (int place = 0; place < PLACES; place++) {
            double coordinate = (width - stretchBins) / 2.0 + stretchBins * (place + 0.5) / PLACES;
            Arrays.setAll(shares, bin -> bins.share(coordinate, bin));
            float[] row = Smoothing.normalised(shares);
            for (int group = 0; group < weights.length; group++) {
                System.arraycopy(row, group * GROUP, weights[group], place * GROUP, GROUP);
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

    /** The stretch that a distance from the line's midpoint is in, with the place in it as the fraction. */
    double stretch(double distanceMm) {
        return (bins.coordinate(distanceMm) - (width - stretchBins) / 2.0) / stretchBins;
    }

    /** The first bin of a group of a stretch's window, which may lie beyond the scanner's bins. */
    int firstBin(int stretch, int group) {
        return stretch * stretchBins + group * GROUP;
    }
}
