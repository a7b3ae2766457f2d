package org.merit.trial.dynamic;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.merit.core.image.Cropping;
import org.merit.core.image.Grid;
import org.merit.core.image.Smoothing;
import org.merit.core.image.Unit;
import org.merit.core.image.Volume;

/** The part of a tissue that its surroundings hardly blur into, where its curve is read. */
final class Interior {
    private static final double BLUR_FWHM_MM = 12;
    private static final double PURE = 0.98;
    private static final double LEAST_ML = 5;

    /** The scanner's sensitivity falls to nothing in this share of the slices at each end. */
    private static final double END_SHARE = 0.1;

    private Interior() {}

    /**
     * The voxels that stay nearly pure under a blur, or of a thin tissue the purest few millilitres that it mainly
     * fills. The mask is on a block of the grid, and is empty if there are none.
     *
     * @param share the tissue's share of each voxel
     */
    static Volume of(Volume share) {
        Grid grid = share.grid();
        float[] purity = Smoothing.gaussian(share, BLUR_FWHM_MM).values();
        int end = (int) Math.round(END_SHARE * grid.nz()) * grid.nx() * grid.ny();
        int[] own = IntStream.range(end, purity.length - end)
                .filter(at -> share.values()[at] >= 0.5)
                .toArray();
        double[] rising =
                Arrays.stream(own).mapToDouble(at -> purity[at]).sorted().toArray();
        int least = (int) Math.ceil(LEAST_ML / grid.voxelMl());
        double level = own.length == 0 ? PURE : Math.min(PURE, rising[Math.max(0, own.length - least)]);
        Volume mask = Volume.zeros(grid, Unit.FRACTION);
        Arrays.stream(own).filter(at -> purity[at] >= level).forEach(at -> mask.values()[at] = 1);
        return Cropping.to(mask, Cropping.support(mask));
    }

    /** The mean of an image within a mask on a block of its grid, by the mask's shares. It is NaN for an empty mask. */
    static double mean(Volume image, Volume mask) {
        float[] values = Cropping.to(image, mask.grid()).values();
        float[] shares = mask.values();
        double sum = 0;
        for (int at = 0; at < values.length; at++) {
            sum += shares[at] == 0 ? 0 : (double) shares[at] * values[at];
        }
        return sum / mask.sum();
    }
}
