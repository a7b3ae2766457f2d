package org.merit.pet.estimation;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.merit.core.image.Grid;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.stats.estimation.ScanningLinear;

/** A sphere of height 1 as the scanner blurs it, anywhere on a grid. */
final class BlurredSphere {
    private static final double REACH_SIGMAS = 4;
    private static final int POINTS = 2048;

    private final double reachMm;

    /** At even steps of the squared distance from the centre. */
    private final double[] profile = new double[POINTS + 1];

    private interface Voxel {
        void accept(int at, double height);
    }

    BlurredSphere(double diameterMm, double sigmaMm) {
        reachMm = diameterMm / 2 + REACH_SIGMAS * sigmaMm;
        Arrays.setAll(
                profile,
                n -> ScanningLinear.sphere(reachMm * Math.sqrt((double) n / POINTS), diameterMm / 2, sigmaMm, true));
    }

    Volume on(Grid grid, Vec3 centre) {
        Volume image = Volume.zeros(grid, Unit.FRACTION);
        forEach(grid, centre, (at, height) -> image.values()[at] = (float) height);
        return image;
    }

    /** Its inner product with each of two images on one grid. */
    double[] products(Volume first, Volume second, Vec3 centre) {
        double[] sums = new double[2];
        float[] a = first.values();
        float[] b = second.values();
        forEach(first.grid(), centre, (at, height) -> {
            sums[0] += height * a[at];
            sums[1] += height * b[at];
        });
        return sums;
    }

    private void forEach(Grid grid, Vec3 centre, Voxel action) {
        Vec3 middle = grid.indexOf(centre);
        int[] first = new int[3];
        double[][] squares = new double[3][];
        for (int axis = 0; axis < 3; axis++) {
            double reach = reachMm / grid.spacingMm(axis);
            double at = middle.get(axis);
            first[axis] = (int) Math.max(0, Math.ceil(at - reach));
            squares[axis] = IntStream.rangeClosed(
                            first[axis], (int) Math.min(grid.size(axis) - 1, Math.floor(at + reach)))
                    .mapToDouble(n -> POINTS * (n - at) * (n - at) / (reach * reach))
                    .toArray();
        }
        for (int k = 0; k < squares[2].length; k++) {
            for (int j = 0; j < squares[1].length; j++) {
                int row = grid.index(first[0], first[1] + j, first[2] + k);
                for (int i = 0; i < squares[0].length; i++) {
                    double place = squares[0][i] + squares[1][j] + squares[2][k];
                    int n = (int) place;
                    if (n < POINTS) {
                        action.accept(row + i, profile[n] + (place - n) * (profile[n + 1] - profile[n]));
                    }
                }
            }
        }
    }
}
