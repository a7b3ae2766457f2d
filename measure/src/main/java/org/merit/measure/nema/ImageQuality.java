package org.merit.measure.nema;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.merit.core.image.Cropping;
import org.merit.core.image.Grid;
import org.merit.core.image.Unit;
import org.merit.core.image.Volume;
import org.merit.measure.Site;
import org.merit.measure.Threshold;
import org.merit.measure.Uptake;

/**
 * What is measured in the phantom's regions, in the image's own unit. None of it needs the fill.
 *
 * @param spheres from the smallest up
 * @param lungResiduals the mean of each lung circle over {@link #background()}
 */
public record ImageQuality(List<Reading> spheres, List<Double> lungResiduals) {
    /**
     * One sphere's figures.
     *
     * @param mean in the circle of the sphere's inner diameter
     * @param background the mean of the 60 background circles of that diameter
     * @param backgroundSd the SD of their means, with the divisor 59
     * @param uptake in the region above half-way from the background to the maximum; empty for a cold sphere
     * @param region that region, or null for a cold sphere
     */
    public record Reading(
            Sphere sphere,
            double mean,
            double background,
            double backgroundSd,
            Uptake uptake,
            @Nullable Volume region) {
        /** (C/B - 1) / (ratio - 1) for a hot sphere, and 1 - C/B for a cold one, which needs no ratio. */
        public double contrastRecovery(double ratio) {
            return sphere.hot() ? (mean / background - 1) / (ratio - 1) : 1 - mean / background;
        }

        /** SD / B. */
        public double variability() {
            return backgroundSd / background;
        }
    }

    public static ImageQuality measure(Layout layout) {
        return measure(layout, layout.image().volume());
    }

    /** In another image with the layout's coordinates. */
    public static ImageQuality measure(Layout layout, Volume image) {
        double level = Arrays.stream(backgroundMeans(layout, image, Layout.BACKGROUND_MM))
                .average()
                .orElseThrow();
        return new ImageQuality(
                layout.spheres().stream()
                        .map(sphere -> read(layout, image, sphere, level))
                        .toList(),
                layout.lung().stream()
                        .map(centre -> Samples.circleMean(image, centre, Layout.LUNG_MM) / level)
                        .toList());
    }

    /** The mean of the sixty 37 mm circles. */
    public double background() {
        return spheres.get(spheres.size() - 1).background();
    }

    /** The mean over the slices, or NaN without a lung insert. */
    public double lungResidual() {
        return lungResiduals.stream().mapToDouble(Double::doubleValue).average().orElse(Double.NaN);
    }

    private static double[] backgroundMeans(Layout layout, Volume image, double diameterMm) {
        return layout.background().stream()
                .flatMap(List::stream)
                .mapToDouble(centre -> Samples.circleMean(image, centre, diameterMm))
                .toArray();
    }

    private static Reading read(Layout layout, Volume image, Sphere sphere, double level) {
        double[] means = backgroundMeans(layout, image, sphere.diameterMm());
        double background = Arrays.stream(means).average().orElseThrow();
        double sd = Math.sqrt(
                Arrays.stream(means).map(mean -> Math.pow(mean - background, 2)).sum() / (means.length - 1));
        double mean = Samples.circleMean(image, layout.circle(sphere), sphere.diameterMm());
        if (!sphere.hot()) {
            return new Reading(sphere, mean, background, sd, Uptake.EMPTY, null);
        }
        Site site = new Site(ball(image.grid(), sphere), image.grid());
        Volume patch = Cropping.to(image, site.grid());
        Threshold half = new Threshold((patch.values()[site.hottest(patch)] + level) / 2, false);
        return new Reading(
                sphere,
                mean,
                background,
                sd,
                site.measure(image, half),
                half.outline(patch, site).mask());
    }

    /** The voxels whose centres lie in the sphere; where voxels are larger than it, the nearest ones. */
    private static Volume ball(Grid image, Sphere sphere) {
        double radiusMm = Math.max(sphere.diameterMm(), image.spacingMm().length()) / 2;
        Volume ball = Volume.zeros(Samples.around(image, sphere.centre(), radiusMm), Unit.FRACTION);
        for (int voxel = 0; voxel < ball.values().length; voxel++) {
            ball.values()[voxel] =
                    Samples.position(ball.grid(), voxel).minus(sphere.centre()).length() <= radiusMm ? 1 : 0;
        }
        return ball;
    }
}
