package org.merit.measure.nema;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.Stream;
import org.merit.core.image.Cropping;
import org.merit.core.image.Grid;
import org.merit.core.image.Smoothing;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;

/**
 * Measures a scan under Gaussian filters, in the regions found without one. Only the block that can reach those regions
 * is smoothed, which gives the values of smoothing the whole image.
 */
public final class SmoothedPhantom {
    /** The largest sphere's radius, the 8 mm that its region may run on, and the peak's radius. */
    private static final double REGION_MM = 18.5 + 8 + 6.2;

    private final Layout layout;
    private final List<Vec3> indices;

    public SmoothedPhantom(Layout found) {
        layout = new Layout(
                found.image(), found.spheres(), found.planeZ(), found.background(), List.of(), found.tiltDegrees());
        indices = Stream.concat(
                        found.spheres().stream().map(Sphere::centre),
                        found.background().stream().flatMap(List::stream))
                .map(found.image().volume().grid()::indexOf)
                .toList();
    }

    /** The figures after {@link Smoothing#gaussianInside}, without the lung's. */
    public ImageQuality at(double fwhmMm) {
        Volume image = layout.image().volume();
        Grid grid = image.grid();
        int[] first = new int[3];
        int[] size = new int[3];
        for (int axis = 0; axis < 3; axis++) {
            int along = axis;
            DoubleSummaryStatistics span =
                    indices.stream().mapToDouble(index -> index.get(along)).summaryStatistics();
            double reach = (REGION_MM + 4 * fwhmMm / Smoothing.FWHM_PER_SIGMA) / grid.spacingMm(axis) + 2;
            first[axis] = (int) Math.max(0, span.getMin() - reach);
            size[axis] = (int) Math.min(grid.size(axis) - 1, span.getMax() + reach) - first[axis] + 1;
        }
        Volume block = Cropping.to(image, grid.block(first[0], first[1], first[2], size[0], size[1], size[2]));
        return ImageQuality.measure(layout, Smoothing.gaussianInside(block, fwhmMm));
    }
}
