package org.merit.measure.radiomics.filter;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.merit.core.InputException;
import org.merit.core.Require;
import org.merit.core.Workers;
import org.merit.core.image.Grid;
import org.merit.core.image.Volume;

/**
 * One band of the undecimated wavelet transform, in voxels. Level j filters the all-low-pass image of level j - 1 with
 * taps 2^(j - 1) voxels apart. A rotation turns the whole cascade.
 *
 * @param bands L (low-pass) or H (high-pass) for x, y and, in 3D, z
 */
public record SeparableWavelet(Wavelet wavelet, String bands, int level, Pooling pooling, Padding padding)
        implements ImageFilter {
    public SeparableWavelet {
        String typed = bands;
        bands = bands.strip().toUpperCase(Locale.ROOT);
        if (!bands.matches("[LH]{2,3}")) {
            throw new InputException("A wavelet's bands must be two (2D) or three (3D) of the letters L and H, such as"
                    + " LLH, but are '" + typed + "'.");
        }
        Require.between("A wavelet's level", level, 1, 8);
        Limits.radius(kernel(wavelet, 'L', level).radius(), "Level " + level + " of the wavelet " + wavelet.text());
    }

    public int dimensions() {
        return bands.length();
    }

    @Override
    public Volume apply(Volume image, Workers workers) {
        List<Rotations.Kernel> byAxis = bands.chars()
                .mapToObj(band -> kernel(wavelet, (char) band, level))
                .toList();
        return new Rotations(byAxis, pooling).apply(image, padding, workers);
    }

    @Override
    public String describe() {
        return "wavelet " + wavelet.text() + " " + bands + ", level " + level + ", " + pooling.over("rotations")
                + padding.text() + " padding";
    }

    @Override
    public int reachVoxels(Grid grid, int axis) {
        return axis < dimensions() ? padding.reach(kernel(wavelet, 'L', level).radius()) : 0;
    }

    private static Rotations.Kernel kernel(Wavelet wavelet, char band, int level) {
        List<double[]> stages = new ArrayList<>();
        for (int j = 1; j <= level; j++) {
            double[] taps = wavelet.taps(j == level && band == 'H');
            int gap = 1 << (j - 1);
            // The zero that makes the length odd goes last.
            double[] spread = new double[taps.length * gap + 1];
            for (int t = 0; t < taps.length; t++) {
                spread[t * gap] = taps[t];
            }
            stages.add(spread);
        }
        return new Rotations.Kernel(String.valueOf(band), 0, stages);
    }
}
