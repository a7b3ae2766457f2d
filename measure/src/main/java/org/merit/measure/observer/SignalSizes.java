package org.merit.measure.observer;

import java.util.ArrayList;
import java.util.List;
import org.merit.core.InputException;
import org.merit.core.image.Grid;
import org.merit.core.image.Volume;

/** The diameters to try for a signal of unknown size, and how well training shows the signal at each. */
public final class SignalSizes {
    /** A region of 64 voxels cubed, beyond which trying a size costs too much. */
    private static final int MOST_VOXELS = 1 << 18;

    private SignalSizes() {}

    /** The plain Hotelling observer that tries a diameter on the slices and region of these settings. */
    public static ObserverSettings probe(ObserverSettings settings, double diameterMm) {
        return ObserverSettings.defaults(ObserverSettings.Kind.CHANNELIZED_HOTELLING)
                .with("slices", settings.slices())
                .with("slice_count", settings.sliceCount())
                .with("region_mm", settings.regionMm())
                .with("signal_diameter_mm", diameterMm);
    }

    /** The settings' diameter times powers of two, from one pixel until the channels stop widening. */
    public static List<Double> candidatesMm(ObserverSettings settings, Volume image) {
        Grid grid = Window.upright(image).grid();
        double pixelMm = Math.max(grid.spacingMm(0), grid.spacingMm(1));
        List<Double> candidates = new ArrayList<>();
        double widthMm = 0;
        for (int power = -12; power <= 6; power++) {
            double diameterMm = Math.scalb(settings.signalDiameterMm(), power);
            if (diameterMm < pixelMm) {
                continue;
            }
            Window window;
            try {
                window = Window.of(probe(settings, diameterMm), grid);
            } catch (InputException e) {
                break;
            }
            if (window.widthMm() <= widthMm || window.voxels() > MOST_VOXELS) {
                break;
            }
            widthMm = window.widthMm();
            candidates.add(diameterMm);
        }
        return candidates;
    }

    /**
     * The log likelihood ratio statistic of Hotelling's test that the classes differ. Without a signal it is about
     * chi-squared, with a degree of freedom for each channel output.
     *
     * @throws InputException if the cases are too few, or their covariance is singular
     */
    public static double evidence(Training training) {
        Classes classes = training.classes(View::outputs);
        double[] delta = classes.delta();
        double m = classes.absent().size();
        double n = classes.present().size();
        double t2 = m * n / (m + n) * Algebra.dot(delta, classes.pooled().solve(delta));
        return (m + n - 2 - delta.length / 2.0) * StrictMath.log1p(t2 / (m + n - 2));
    }
}
