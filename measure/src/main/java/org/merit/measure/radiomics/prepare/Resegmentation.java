package org.merit.measure.radiomics.prepare;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Numbers;
import org.merit.core.Require;
import org.merit.measure.radiomics.feature.Roi;

/**
 * Which voxels stay in the intensity mask: those in a closed range, and of these, those within a number of standard
 * deviations (divisor n) of their mean. An infinite limit is none.
 */
public record Resegmentation(double low, double high, double sigmas) {
    public static final Resegmentation NONE =
            new Resegmentation(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY, Double.POSITIVE_INFINITY);

    public Resegmentation {
        if (!(low < high)) {
            throw new InputException("The intensity range must run from a lower value to a higher one, but runs from "
                    + Numbers.plain(low) + " to " + Numbers.plain(high) + ".");
        }
        if (sigmas != Double.POSITIVE_INFINITY) {
            Require.positive("The outlier limit in standard deviations", sigmas);
        }
    }

    public static Resegmentation range(double low, double high) {
        return new Resegmentation(low, high, Double.POSITIVE_INFINITY);
    }

    public Resegmentation withOutliersBeyond(double standardDeviations) {
        return new Resegmentation(low, high, standardDeviations);
    }

    /** The region with its intensity mask narrowed, or null if that leaves no voxel. */
    public @Nullable Roi apply(Roi roi) {
        // Images hold single precision, in which a voxel of 0.7 is below 0.7.
        Roi kept = Double.isFinite(low) || Double.isFinite(high) ? within(roi, (float) low, (float) high) : roi;
        if (kept == null || Double.isInfinite(sigmas)) {
            return kept;
        }
        double[] values = kept.values();
        double mean = Arrays.stream(values).sum() / values.length;
        double squares = Arrays.stream(values).map(x -> (x - mean) * (x - mean)).sum();
        double reach = sigmas * Math.sqrt(squares / values.length);
        return within(kept, mean - reach, mean + reach);
    }

    private static @Nullable Roi within(Roi roi, double least, double most) {
        double[] all = roi.values();
        int[] voxels = new int[all.length];
        double[] values = new double[all.length];
        int count = 0;
        for (int n = 0; n < all.length; n++) {
            if (all[n] >= least && all[n] <= most) {
                voxels[count] = roi.voxels()[n];
                values[count++] = all[n];
            }
        }
        return count == 0
                ? null
                : new Roi(roi.box(), roi.shape(), Arrays.copyOf(voxels, count), Arrays.copyOf(values, count));
    }
}
