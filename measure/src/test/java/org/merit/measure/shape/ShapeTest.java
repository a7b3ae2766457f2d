package org.merit.measure.shape;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.merit.core.image.Grid;
import org.merit.core.image.Orientation;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;

class ShapeTest {
    private static final Grid TILTED =
            new Grid(9, 7, 11, new Vec3(5, -9, 2), new Vec3(0, 0, -3), new Vec3(0.6, 0.8, 0), new Vec3(-1.6, 1.2, 0));

    private static double apartMm(int a, int b) {
        return Voxels.position(TILTED, a).minus(Voxels.position(TILTED, b)).length();
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.004, 0.02, 0.2, 0.7, 1})
    void distancesAndTheLongestAxisMatchASearchOfAllPairs(double density) {
        Random random = new Random(5);
        Volume mask = Voxels.mask(TILTED, voxel -> voxel == 100 || random.nextDouble() < density);
        int[] marked = Voxels.marked(Voxels.inside(mask)).toArray();
        double[] squared = Distances.squaredMm(Voxels.inside(mask), TILTED);
        double longest = 0;
        for (int voxel = 0; voxel < squared.length; voxel++) {
            int from = voxel;
            double[] apart = Arrays.stream(marked)
                    .mapToDouble(to -> apartMm(from, to))
                    .sorted()
                    .toArray();
            assertThat(Math.sqrt(squared[voxel])).isCloseTo(apart[0], within(1e-9));
            longest = apart[0] == 0 ? Math.max(longest, apart[apart.length - 1]) : longest;
        }
        assertThat(LongestAxis.mm(mask)).isCloseTo(longest, within(1e-9));
    }

    private static final Grid GRID = Grid.aligned(24, 20, 16, new Vec3(1, 1.5, 2.5), Vec3.ZERO);

    private static Volume ball(Grid grid, double x, double y, double z, double radiusMm) {
        return Voxels.mask(
                grid,
                voxel -> Voxels.position(grid, voxel).minus(new Vec3(x, y, z)).length() < radiusMm);
    }

    private static final List<Volume> BALLS = List.of(
            ball(GRID, 11, 14, 18, 8.1),
            ball(GRID, 14, 13, 21, 9.9),
            ball(GRID, 10, 16, 17, 6.3),
            ball(GRID, 12, 14, 20, 7.7));

    @Test
    void agreementMatchesScipy() {
        // SciPy 1.17.1: surfaces m ^ binary_erosion(m), distance_transform_edt with sampling, numpy.percentile.
        Grid flipped =
                new Grid(16, 24, 20, GRID.position(0, 0, 15), GRID.stepK().times(-1), GRID.stepI(), GRID.stepJ());
        Agreement found = Agreement.of(BALLS.get(0), Orientation.reorder(BALLS.get(1), flipped), GRID);
        assertThat(new double[] {found.dice(), found.hausdorffMm(), found.hausdorff95Mm(), found.meanSurfaceMm()})
                .containsExactly(
                        new double[] {0.59136605559, 6.57647321898, 5.59016994375, 2.44202628974}, within(1e-9));
    }

    @Test
    void aFlatMaskHasOnlyItsRimAsSurfaceAndAnEmptyOneHasNoDistances() {
        Grid flat = Grid.aligned(9, 9, 1, new Vec3(2, 2, 5), Vec3.ZERO);
        Volume whole = Voxels.mask(flat, voxel -> true);
        Volume middle = Voxels.mask(flat, voxel -> voxel == 40);
        Agreement found = Agreement.of(middle, whole, flat);
        assertThat(found.dice()).isEqualTo(2.0 / 82);
        assertThat(found.hausdorffMm()).isCloseTo(8 * Math.sqrt(2), within(1e-12));
        assertThat(found.meanSurfaceMm()).isGreaterThan(8);
        assertThat(Agreement.of(whole, Volume.zeros(flat, Unit.FRACTION), flat))
                .isEqualTo(new Agreement(0, Double.NaN, Double.NaN, Double.NaN));
    }

    @Test
    void stapleMatchesSimpleItk() {
        // SimpleITK 2.5.3, STAPLEImageFilter with its defaults, which stops a little sooner.
        Staple staple = Staple.of(BALLS, GRID.voxels());
        assertThat(staple.raters().stream()
                        .mapToDouble(Staple.Rater::sensitivity)
                        .toArray())
                .containsExactly(new double[] {0.8647349, 0.9033509, 0.4281675, 0.798994}, within(1e-5));
        assertThat(staple.raters().stream()
                        .mapToDouble(Staple.Rater::specificity)
                        .toArray())
                .containsExactly(new double[] {0.994947, 0.9269845, 0.9995047, 1.0}, within(1e-5));
        assertThat(staple.consensus().sum()).isEqualTo(632);
    }

    @Test
    void unanimousRatersKeepTheirMask() {
        for (Volume mask : List.of(BALLS.get(0), Voxels.mask(GRID, voxel -> false), Voxels.mask(GRID, voxel -> true))) {
            assertThat(Staple.of(List.of(mask, mask, mask), GRID.voxels())
                            .consensus()
                            .values())
                    .isEqualTo(mask.values());
        }
    }
}
