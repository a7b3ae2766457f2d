package org.merit.measure;

import java.util.Arrays;
import org.merit.core.image.Volume;
import org.merit.measure.shape.Quantiles;
import org.merit.measure.shape.Voxels;

/**
 * A first outline of the lesion at a seed point, which stands in for a starting mask. From the point it climbs to a local
 * maximum, and lowers a threshold until the region stands clear of the noise around it. It then settles at 40% of the way
 * from that background to the maximum. So a lesion in the liver is not taken for the liver, nor a speck of noise for the
 * tumour that it lies in.
 */
final class RoughLesion {
    /** How far a click may miss. */
    static final double AIM_MM = 5;
    /** In SDs. Noise alone seldom has a maximum this high. */
    private static final double CLEAR = 5;

    private static final double SD_PER_MEDIAN_DEVIATION = 1.4826;
    private static final int MOST_ROUNDS = 8;

    private RoughLesion() {}

    static Volume find(Volume patch, boolean[] clicked, boolean[] searched) {
        float[] values = patch.values();
        int top = climb(patch, Voxels.hottest(values, clicked), searched);
        Volume lesion = Voxels.mask(patch.grid(), voxel -> voxel == top);
        double clearest = 0;
        for (int tenths = 9; top >= 0 && tenths >= 4 && clearest < CLEAR; tenths--) {
            Outline tried = Outline.grown(patch, top, values[top] * tenths / 10.0, voxel -> searched[voxel]);
            if (tried.reachedLimit()) {
                break;
            }
            double[] shell = Background.shell(patch, tried.mask(), Background.GAP_MM);
            double background = Quantiles.median(shell);
            double noise = SD_PER_MEDIAN_DEVIATION
                    * Quantiles.median(Arrays.stream(shell)
                            .map(v -> Math.abs(v - background))
                            .toArray());
            if ((values[top] - background) / noise > clearest) {
                clearest = (values[top] - background) / noise;
                lesion = tried.mask();
            }
        }
        return top < 0 ? lesion : settled(patch, lesion, top, searched);
    }

    private static Volume settled(Volume patch, Volume first, int top, boolean[] searched) {
        Volume lesion = first;
        for (int round = 0; round < MOST_ROUNDS; round++) {
            double background = Quantiles.median(Background.shell(patch, lesion, Background.GAP_MM));
            double highest = patch.values()[Voxels.hottest(patch.values(), Voxels.inside(lesion))];
            // Never above the point's own maximum, or a hotter neighbour would take the lesion's place.
            double level = Math.min(patch.values()[top], background + 0.4 * (highest - background));
            Outline next = Outline.grown(patch, top, level, voxel -> searched[voxel]);
            if (!(highest > background) || next.reachedLimit() || next.mask().sum() == lesion.sum()) {
                break;
            }
            lesion = next.mask();
        }
        return lesion;
    }

    private static int climb(Volume patch, int start, boolean[] searched) {
        int top = start;
        int from = -1;
        while (top != from) {
            from = top;
            for (int face = 0; face < Voxels.FACES; face++) {
                int next = Voxels.neighbour(patch.grid(), from, face);
                if (next >= 0 && searched[next] && patch.values()[next] > patch.values()[top]) {
                    top = next;
                }
            }
        }
        return top;
    }
}
