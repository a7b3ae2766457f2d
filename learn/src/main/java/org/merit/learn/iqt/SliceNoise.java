package org.merit.learn.iqt;

import java.util.Arrays;
import org.merit.core.image.Volume;

/**
 * How noisy each slice is: (mean |a − b|)² / mean (|a| + |b|), over the body's voxels a and their neighbours b along x.
 * Under counting noise it does not depend on the uptake. It tells a spike at the scanner's ends from a lesion.
 */
final class SliceNoise {
    private final int plane;
    private final double[] noise;

    SliceNoise(Volume image, int[] body) {
        plane = image.grid().nx() * image.grid().ny();
        float[] values = image.values();
        int slices = image.grid().nz();
        double[] differences = new double[slices];
        double[] levels = new double[slices];
        int[] counts = new int[slices];
        for (int n = 1; n < body.length; n++) {
            int v = body[n];
            if (body[n - 1] == v - 1) {
                int slice = v / plane;
                differences[slice] += Math.abs(values[v] - values[v - 1]);
                levels[slice] += Math.abs(values[v]) + Math.abs(values[v - 1]);
                counts[slice]++;
            }
        }
        noise = new double[slices];
        Arrays.setAll(noise, k -> levels[k] > 0 ? differences[k] * differences[k] / (counts[k] * levels[k]) : 0);
    }

    float at(int voxel) {
        return (float) noise[voxel / plane];
    }
}
