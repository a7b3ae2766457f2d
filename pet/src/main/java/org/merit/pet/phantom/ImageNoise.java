package org.merit.pet.phantom;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.merit.core.Workers;
import org.merit.core.image.Grid;
import org.merit.core.image.Interpolation;
import org.merit.core.image.Orientation;
import org.merit.core.image.Volume;

/**
 * The noise that a PET image carries, measured on its own voxels in spheres of 30 mm that lie wholly in one tissue. In
 * the liver the sphere with the median coefficient of variation is taken. Other soft tissue also holds the edges of
 * organs, so there the lower quartile is.
 *
 * @param cov the standard deviation over the mean in that sphere
 * @param smoothnessFwhmMm the Gaussian that would give white noise the correlation r of neighbours d apart across the
 *     axis, {@code d sqrt(-2 ln 2 / ln r)}: the median over that sphere and the quieter ones. It is 0 for uncorrelated
 *     noise, and NaN without noise
 */
public record ImageNoise(Tissue tissue, double suv, double cov, double smoothnessFwhmMm) {
    public static final double SPHERE_MM = 30;

    private static final double STEP_MM = 8;
    private static final int LEAST_VOXELS = 19;

    /** Below this, differences are rounding. */
    private static final double NO_NOISE = 1e-4;

    /** Empty if no sphere fits within {@code reachMm} of the bed's middle, or the voxels are too coarse. */
    public static Optional<ImageNoise> of(Volume suv, RealBody body, double reachMm) {
        Volume image = Orientation.aligned(suv);
        Volume tissues = Interpolation.nearest(body.tissues(), image.grid(), Workers.ONE);
        for (Tissue tissue : List.of(Tissue.LIVER, Tissue.SOFT_TISSUE, Tissue.MUSCLE, Tissue.WATER)) {
            List<ImageNoise> spheres =
                    spheres(image, tissues, tissue, body.isocentre().z(), reachMm);
            if (!spheres.isEmpty()) {
                spheres.sort(Comparator.comparingDouble(ImageNoise::cov));
                int chosen = spheres.size() / (tissue == Tissue.LIVER ? 2 : 4);
                double[] widths = spheres.stream()
                        .limit(chosen + 1)
                        .mapToDouble(ImageNoise::smoothnessFwhmMm)
                        .sorted()
                        .toArray();
                return Optional.of(new ImageNoise(
                        tissue, spheres.get(chosen).suv(), spheres.get(chosen).cov(), widths[chosen / 2]));
            }
        }
        return Optional.empty();
    }

    private static List<ImageNoise> spheres(Volume image, Volume tissues, Tissue tissue, double bedZ, double reachMm) {
        Grid grid = image.grid();
        int[] step = IntStream.range(0, 3)
                .map(axis -> (int) Math.ceil(STEP_MM / grid.spacingMm(axis)))
                .toArray();
        int[] half = IntStream.range(0, 3)
                .map(axis -> (int) (SPHERE_MM / 2 / grid.spacingMm(axis)))
                .toArray();
        int[] offsets = offsets(grid, half);
        List<ImageNoise> spheres = new ArrayList<>();
        for (int k = half[2]; k < grid.nz() - half[2] && offsets.length >= LEAST_VOXELS; k += step[2]) {
            boolean near = Math.abs(grid.position(0, 0, k).z() - bedZ) <= reachMm;
            for (int j = half[1]; near && j < grid.ny() - half[1]; j += step[1]) {
                for (int i = half[0]; i < grid.nx() - half[0]; i += step[0]) {
                    int centre = grid.index(i, j, k);
                    if (Arrays.stream(offsets)
                            .allMatch(offset -> tissues.values()[centre + offset] == tissue.label())) {
                        sphere(image, centre, offsets, tissue).ifPresent(spheres::add);
                    }
                }
            }
        }
        return spheres;
    }

    /** A sphere's voxels, in rising order, relative to its centre. */
    private static int[] offsets(Grid grid, int[] half) {
        IntStream.Builder offsets = IntStream.builder();
        for (int k = -half[2]; k <= half[2]; k++) {
            for (int j = -half[1]; j <= half[1]; j++) {
                for (int i = -half[0]; i <= half[0]; i++) {
                    if (grid.position(i, j, k).minus(grid.origin()).length() <= SPHERE_MM / 2) {
                        offsets.add(i + grid.nx() * (j + grid.ny() * k));
                    }
                }
            }
        }
        return offsets.build().toArray();
    }

    private static Optional<ImageNoise> sphere(Volume image, int centre, int[] offsets, Tissue tissue) {
        double[] values = Arrays.stream(offsets)
                .mapToDouble(offset -> image.values()[centre + offset])
                .toArray();
        double mean = Arrays.stream(values).average().orElseThrow();
        double variance = Arrays.stream(values)
                        .map(value -> (value - mean) * (value - mean))
                        .sum()
                / (values.length - 1);
        double squaredStep = IntStream.range(1, values.length)
                .filter(n -> offsets[n] == offsets[n - 1] + 1)
                .mapToDouble(n -> (values[n] - values[n - 1]) * (values[n] - values[n - 1]))
                .average()
                .orElse(Double.NaN);
        double correlation = 1 - squaredStep / (2 * variance);
        double cov = Math.sqrt(variance) / mean;
        double fwhmMm =
                image.grid().spacingMm(0) * Math.sqrt(-2 * Math.log(2) / StrictMath.log(Math.max(0, correlation)));
        return mean > 0
                ? Optional.of(new ImageNoise(tissue, mean, cov, cov < NO_NOISE ? Double.NaN : fwhmMm))
                : Optional.empty();
    }
}
