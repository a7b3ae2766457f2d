package org.merit.learn.iqt;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.merit.core.image.Grid;
import org.merit.core.image.Orientation;
import org.merit.core.image.Smoothing;
import org.merit.core.image.Volume;

/**
 * Judges images against a full-dose one, in the body less its end slices. Lesions need no labels: a hot voxel is one
 * that at full dose is above twice the body's median, and above twice its surroundings (a Gaussian of 30 mm FWHM).
 */
public final class Fidelity {
    private static final double SURROUNDINGS_MM = 30;
    private static final double CONTRAST = 2;

    private final float[] full;
    private final int[] body;
    private final int[] hot;
    private final double median;
    private final Grid bounds;

    /** The images and the mask, which may be null, are as for {@link IqtSamples#draw}. */
    public Fidelity(Volume low, Volume fullDose, @Nullable Volume mask) {
        Volume aligned = Orientation.aligned(fullDose);
        float[] values = aligned.values();
        full = values;
        body = Arrays.stream(Body.voxels(Orientation.aligned(low), mask == null ? null : Orientation.aligned(mask)))
                .filter(v -> !Body.isAtEnd(v, aligned.grid()))
                .toArray();
        double level = body.length == 0 ? 0 : Body.median(aligned, body);
        median = level;
        bounds = body.length == 0 ? aligned.grid() : Body.bounds(aligned.grid(), body);
        float[] around = Smoothing.gaussianInside(aligned, SURROUNDINGS_MM).values();
        hot = Arrays.stream(body)
                .filter(v -> values[v] > CONTRAST * Math.max(level, around[v]))
                .toArray();
    }

    /** Σ(image − full)² / Σ full². */
    public double nmse(Volume image) {
        float[] values = Orientation.aligned(image).values();
        double errors = 0;
        double squares = 0;
        for (int v : body) {
            double error = values[v] - full[v];
            errors += error * error;
            squares += (double) full[v] * full[v];
        }
        return errors / squares;
    }

    /** Σ image / Σ full − 1 over the hot voxels; NaN if there are none. */
    public double hotBias(Volume image) {
        float[] values = Orientation.aligned(image).values();
        return Arrays.stream(hot).mapToDouble(v -> values[v]).sum()
                        / Arrays.stream(hot).mapToDouble(v -> full[v]).sum()
                - 1;
    }

    /** The body's median at full dose. */
    public double median() {
        return median;
    }

    /** The aligned block that holds the voxels judged. */
    public Grid bounds() {
        return bounds;
    }

    public int hotVoxels() {
        return hot.length;
    }
}
