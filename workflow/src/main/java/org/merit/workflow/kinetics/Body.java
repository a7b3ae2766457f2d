package org.merit.workflow.kinetics;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.image.Volume;
import org.merit.io.kinetics.DynamicImage;

/**
 * The voxels of a series that hold real activity. All voxels are fitted, but those in air give ratios of noise, so only these
 * are pictured and summarised.
 */
final class Body {
    /** The least share of a typical voxel's activity. */
    private static final double FAINT = 0.15;

    private static final int MOST_SAMPLED = 200_000;

    private final int[] voxels;
    private final int hottest;

    /** Among the voxels that {@code where} marks, or all. */
    Body(DynamicImage series, boolean @Nullable [] where) {
        List<Volume> frames = series.image().frames();
        float[] area = new float[series.image().grid().voxels()];
        for (int n = 0; n < frames.size(); n++) {
            addTo(area, frames.get(n).values(), (float)
                    series.facts().frames().get(n).durationMin());
        }
        int top = 0;
        for (int at = 0; at < area.length; at++) {
            area[at] = Float.isFinite(area[at]) && area[at] > 0 && (where == null || where[at]) ? area[at] : 0;
            top = area[at] > area[top] ? at : top;
        }
        if (area[top] == 0) {
            throw new InputException("It holds no activity" + (where == null ? "." : " inside --within."))
                    .in(series.image().series());
        }
        hottest = top;
        double least = where == null ? FAINT * typical(area) : 0;
        voxels = IntStream.range(0, area.length).filter(at -> area[at] > least).toArray();
    }

    int[] voxels() {
        return voxels;
    }

    /** Some of the voxels, evenly spread: enough for a mean or a percentile. */
    int[] sample() {
        int stride = (voxels.length / MOST_SAMPLED) | 1;
        return IntStream.iterate(0, n -> n < voxels.length, n -> n + stride)
                .map(n -> voxels[n])
                .toArray();
    }

    /** The voxel with the most activity over the scan. */
    int hottest() {
        return hottest;
    }

    private static void addTo(float[] area, float[] values, float durationMin) {
        for (int at = 0; at < area.length; at++) {
            area[at] += values[at] * durationMin;
        }
    }

    /** The median of the voxels above half the image's mean, which neither air nor a bladder moves far. */
    private static double typical(float[] area) {
        int stride = (area.length / MOST_SAMPLED) | 1;
        double[] sample = IntStream.iterate(0, at -> at < area.length, at -> at + stride)
                .mapToDouble(at -> area[at])
                .toArray();
        double mean = Arrays.stream(sample).average().orElse(0);
        double[] above =
                Arrays.stream(sample).filter(value -> value > mean / 2).sorted().toArray();
        return above.length == 0 ? 0 : above[above.length / 2];
    }
}
