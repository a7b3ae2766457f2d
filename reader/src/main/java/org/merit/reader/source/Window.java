package org.merit.reader.source;

import java.util.List;
import org.merit.core.Numbers;

/** The values at the two ends of the colour map. */
record Window(double low, double high) {
    /**
     * One window for all images, since one fitted to each would show which hold a hot lesion. It reaches to the 99.5th
     * percentile of the body, taken as the voxels from the mean up. That is kept within 2 and 6 times the body's median,
     * so that a flat phantom is not saturated and a hot bladder does not fade the rest, and never passes the hottest
     * voxel. It starts at zero, unless the values lie well below zero or far above it.
     */
    static Window pooled(List<Values> images) {
        Values all = Values.pooled(images);
        Values body = all.fromMeanUp();
        double floor = all.quantile(0.005);
        double top = body.quantile(0.995);
        boolean offset = floor < -0.25 * Math.abs(top) || (floor > 0.8 * top && floor < top);
        double low = offset ? floor : 0;
        double median = body.quantile(0.5) - low;
        double high = Math.min(all.max(), low + Math.max(2 * median, Math.min(6 * median, top - low)));
        if (!(high > low)) {
            high = Math.max(all.max(), low + Math.max(1, Math.abs(low)));
        }
        double step = Math.pow(10, Math.floor(Math.log10(high - low)) - 1);
        return new Window(tidy(Math.floor(low / step) * step), tidy(Math.ceil(high / step - 1e-4) * step));
    }

    private static double tidy(double value) {
        return Double.parseDouble(Numbers.rounded(value, 12));
    }
}
