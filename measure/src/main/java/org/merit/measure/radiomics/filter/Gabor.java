package org.merit.measure.radiomics.filter;

import org.merit.core.InputException;
import org.merit.core.Numbers;
import org.merit.core.Require;
import org.merit.core.Workers;
import org.merit.core.image.Grid;
import org.merit.core.image.Unit;
import org.merit.core.image.Volume;

/**
 * The modulus of the response to exp(-(u^2 + gamma^2 v^2) / (2 sigma^2) + 2 pi i u / wavelength), with u = x cos t + y sin
 * t and v = -x sin t + y cos t in millimetres along a plane's array axes. The kernel is not normalised.
 *
 * @param thetaDegrees the first angle t
 * @param angles how many are pooled, 180 / angles degrees apart; 1 for no pooling
 * @param threePlanes whether to average the pooled responses of the xy, xz and yz planes, each scaled to the pixel area of
 *     xy; otherwise only xy is filtered
 */
public record Gabor(
        double sigmaMm,
        double wavelengthMm,
        double gamma,
        double thetaDegrees,
        int angles,
        Pooling pooling,
        boolean threePlanes,
        Padding padding)
        implements ImageFilter {
    /** The kernel's box holds its envelope down to exp(-12.5), or 4e-6. */
    private static final double CUTOFF_SIGMAS = 5;

    private static final String SIGMA = "The Gabor filter's sigma";
    private static final String WAVELENGTH = "The Gabor filter's wavelength";

    public Gabor {
        Require.positive(SIGMA + " in mm", sigmaMm);
        Require.positive(WAVELENGTH + " in mm", wavelengthMm);
        Require.between("The Gabor filter's gamma", gamma, 0.01, 100);
        Require.between("The Gabor filter's angle in degrees", thetaDegrees, -360, 360);
        Require.between("The Gabor filter's number of angles", angles, 1, 64);
        if (angles > 1 && pooling == Pooling.NONE) {
            throw new InputException("A Gabor filter with " + angles + " angles must pool them, by mean or max.");
        }
    }

    @Override
    public Volume apply(Volume image, Workers workers) {
        Grid grid = image.grid();
        Limits.finite(image, "Gabor");
        float[] out = new float[grid.voxels()];
        int planes = threePlanes ? 3 : 1;
        for (int plane = 0; plane < planes; plane++) {
            int first = plane / 2;
            int second = plane == 0 ? 1 : 2;
            PlaneBank bank =
                    new PlaneBank(grid, first, second, radius(grid, first, true), radius(grid, second, false), padding);
            double dx = grid.spacingMm(first);
            double dy = grid.spacingMm(second);
            for (int a = 0; a < angles; a++) {
                double cos = Math.cos(theta(a));
                double sin = Math.sin(theta(a));
                bank.add((i, j) -> {
                    double u = i * dx * cos + j * dy * sin;
                    double v = gamma * (j * dy * cos - i * dx * sin);
                    double phase = 2 * Math.PI * u / wavelengthMm;
                    return Math.exp(-(u * u + v * v) / (2 * sigmaMm * sigmaMm)) * (Math.cos(phase) + Math.sin(phase));
                });
            }
            double weight = dx * dy / (grid.spacingMm(0) * grid.spacingMm(1) * planes);
            bank.addModulus(image.values(), pooling == Pooling.MAX, weight, out, workers);
        }
        return new Volume(grid, Unit.UNKNOWN, out);
    }

    @Override
    public String describe() {
        return "Gabor, sigma " + Numbers.plain(sigmaMm) + " mm, wavelength " + Numbers.plain(wavelengthMm)
                + " mm, gamma " + Numbers.plain(gamma) + ", angle " + Numbers.plain(thetaDegrees) + " degrees, "
                + (angles > 1 ? pooling.over(angles + " angles") : "") + (threePlanes ? "three planes, " : "2D, ")
                + padding.text() + " padding";
    }

    @Override
    public int reachVoxels(Grid grid, int axis) {
        int asFirst = axis == 0 || (axis == 1 && threePlanes) ? radius(grid, axis, true) : 0;
        int asSecond = axis == 1 || (axis == 2 && threePlanes) ? radius(grid, axis, false) : 0;
        return padding.reach(Math.max(asFirst, asSecond));
    }

    private double theta(int angle) {
        return Math.toRadians(thetaDegrees) + Math.PI * angle / angles;
    }

    /** Along an axis that is the first or the second of its plane. */
    private int radius(Grid grid, int axis, boolean first) {
        double spacing = grid.spacingMm(axis);
        double sigmas = 0;
        for (int a = 0; a < angles; a++) {
            double along = Math.abs(first ? Math.cos(theta(a)) : Math.sin(theta(a)));
            sigmas = Math.max(sigmas, Math.hypot(along, Math.sqrt(1 - along * along) / gamma));
            Limits.sampled(WAVELENGTH, wavelengthMm, 2 * along, spacing);
        }
        Limits.sigma(SIGMA, sigmaMm, spacing);
        return Limits.radius(
                CUTOFF_SIGMAS * sigmas * sigmaMm / spacing,
                SIGMA + " of " + Numbers.plain(sigmaMm) + " mm, with gamma " + Numbers.plain(gamma) + ",");
    }
}
