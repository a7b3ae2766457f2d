package org.merit.pet.reconstruction;

import java.util.Comparator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Numbers;
import org.merit.core.Require;
import org.merit.pet.scanner.SinogramLayout;

/**
 * The settings of ordinary-Poisson OSEM.
 *
 * @param tof whether to use the TOF bins of data that have them
 * @param psfFwhmMm the Gaussian in the model, or 0 for none
 * @param postFilterFwhmMm the Gaussian on the result, or 0 for none
 * @param fovRadiusMm the cylinder to reconstruct; null for the body of a scan, or all that a sinogram covers
 */
public record Reconstruction(
        int iterations,
        int subsets,
        boolean tof,
        double psfFwhmMm,
        @Nullable RelativeDifferencePrior prior,
        double postFilterFwhmMm,
        @Nullable Double fovRadiusMm) {
    public Reconstruction {
        Require.between("iterations", iterations, 1, 1000);
        Require.between("subsets", subsets, 1, 2048);
        Require.between("psf_fwhm_mm", psfFwhmMm, 0, 30);
        Require.between("post_filter_fwhm_mm", postFilterFwhmMm, 0, 100);
        if (fovRadiusMm != null) {
            Require.between("fov_radius_mm", fovRadiusMm, 1, 1000);
        }
    }

    /** The divisor of the number of views that is nearest to an eighth of it, up to 21: 21 on the mCT. */
    public static int defaultSubsets(SinogramLayout layout) {
        int views = layout.views();
        return IntStream.rangeClosed(1, 21)
                .filter(n -> views % n == 0)
                .boxed()
                .min(Comparator.comparingDouble(n -> Math.abs(n - views / 8.0)))
                .orElseThrow();
    }

    /** Enough iterations for 40 updates. */
    public static int defaultIterations(int subsets) {
        return (int) Math.ceil(40.0 / Math.max(1, subsets));
    }

    /** The same without its post-filter. */
    public Reconstruction unfiltered() {
        return new Reconstruction(iterations, subsets, tof, psfFwhmMm, prior, 0, fovRadiusMm);
    }

    /** Its first iteration, unfiltered. Reconstructions with the same start lie along one run. */
    public Reconstruction start() {
        return new Reconstruction(1, subsets, tof, psfFwhmMm, prior, 0, fovRadiusMm);
    }

    /** Its start without TOF or prior. Reconstructions with the same model have the same sensitivity images. */
    public Reconstruction model() {
        return new Reconstruction(1, subsets, false, psfFwhmMm, null, 0, fovRadiusMm);
    }

    /** Refuses settings that a sinogram cannot take. */
    public void check(SinogramLayout layout) {
        if (subsets > layout.views()) {
            throw new InputException("subsets is " + subsets + ", but the scan has only " + layout.views()
                    + " views. Try " + defaultSubsets(layout) + ".");
        }
        if (fovRadiusMm != null && fovRadiusMm > layout.radiusMm()) {
            throw new InputException("fov_radius_mm is " + Numbers.plain(fovRadiusMm)
                    + ", which lies beyond the detectors. The scanner measures out to "
                    + Numbers.rounded(layout.fovRadiusMm(), 3) + " mm.");
        }
    }
}
