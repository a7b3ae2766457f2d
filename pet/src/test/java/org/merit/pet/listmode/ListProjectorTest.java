package org.merit.pet.listmode;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.merit.core.InputException;
import org.merit.core.Workers;
import org.merit.core.image.Grid;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.pet.scanner.TofBins;

class ListProjectorTest {
    /** Voxel centres run from 0 to 20, 0 to 24 and 0 to 24 mm. */
    private static final Grid GRID = Grid.aligned(11, 9, 7, new Vec3(2, 3, 4), Vec3.ZERO);

    private static final TofBins TOF = new TofBins(3, 40, 60);

    private static Volume ones() {
        Volume image = Volume.zeros(GRID, Unit.UNKNOWN);
        Arrays.fill(image.values(), 1);
        return image;
    }

    private static Lines line(Vec3 first, Vec3 second, int tofBin) {
        Lines lines = new Lines(1);
        lines.set(0, first, second, tofBin);
        return lines;
    }

    private static float integral(double x1, double y1, double z1, double x2, double y2, double z2) {
        return new ListProjector(GRID, null)
                .forward(ones(), line(new Vec3(x1, y1, z1), new Vec3(x2, y2, z2), 0), Workers.ONE)[0];
    }

    @Test
    void linesAlongTheAxesEdgesAndDiagonalsHaveTheirLengths() {
        assertEquals(22, integral(-90, 7, 9, 90, 7, 9), 1e-5);
        assertEquals(27, integral(0, 90, 24, 0, -90, 24), 1e-5);
        assertEquals(28, integral(20, 0, -90, 20, 0, 90), 1e-5);
        assertEquals(22 * Math.sqrt(3), integral(-90, -90, -90, 90, 90, 90), 1e-4);
        // Half a voxel beyond the outer centres, the image has fallen half way to zero.
        assertEquals(11, integral(-90, -1.5, 9, 90, -1.5, 9), 1e-5);
        assertEquals(7, integral(21, 25.5, -90, 21, 25.5, 90), 1e-5);
        // A line that ends inside takes the layers at 4, 6 and 8 mm.
        assertEquals(6, integral(3, 7, 9, 9, 7, 9), 1e-5);
    }

    @Test
    void linesThatMissOrHaveNoLengthGiveNothing() {
        assertEquals(0, integral(4, 6, 8, 4, 6, 8));
        assertEquals(0, integral(4.5, 6, 8, 4.500001, 6, 8));
        assertEquals(0, integral(-90, 27, 9, 90, 27, 9));
        assertEquals(0, integral(-90, -3, 9, 90, -3, 9));
        assertEquals(0, integral(30, 7, 9, 1e5, 7, 9));
        assertEquals(0, integral(-1e5, 1e5, 1e5, 1e5, 1e5, -1e4));
        ListProjector tof = new ListProjector(GRID, new TimingKernel(TOF, 5));
        for (int bin : new int[] {Integer.MIN_VALUE, -40, 40, Integer.MAX_VALUE}) {
            Lines far = line(new Vec3(-90, 7, 9), new Vec3(90, 7, 9), bin);
            assertEquals(0, tof.forward(ones(), far, Workers.ONE)[0]);
            assertArrayEquals(
                    new float[GRID.voxels()],
                    tof.back(new float[] {1}, far, Workers.ONE).values());
        }
        assertEquals(0, tof.forward(ones(), new Lines(0), Workers.ONE).length);
        assertThrows(InputException.class, () -> line(new Vec3(0, Double.NaN, 0), Vec3.ZERO, 0));
    }

    @Test
    void aPointFallsInTheBinTowardsTheSecondEndAndItsBinsSumToOne() {
        Volume point = Volume.zeros(GRID, Unit.UNKNOWN);
        point.values()[GRID.index(9, 2, 2)] = 1;
        Lines lines = new Lines(13);
        for (int bin = -6; bin <= 6; bin++) {
            lines.set(bin + 6, new Vec3(-94, 6, 8), new Vec3(106, 6, 8), bin);
        }
        float[] bins = new ListProjector(GRID, new TimingKernel(TOF, 6)).forward(point, lines, Workers.ONE);
        // It lies 12 mm from the midpoint, in bin 2 of 5.996 mm. Sigma is 3.819 mm, so that bin has erf(0.555) of it.
        assertEquals(2 * 0.5675, bins[6 + 2], 1e-3);
        assertEquals(2, IntStream.range(0, 13).mapToDouble(n -> bins[n]).sum(), 1e-3);
    }

    /** Ends on a lattice of half voxels give lines along faces, through corners, with ties and of no length. */
    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3, 4, 5, 6, 7})
    void backIsTheTransposeOnAnyNumberOfThreads(int seed) {
        Random random = new Random(7919L * seed);
        Grid grid = seed < 6 ? GRID : Grid.aligned(1, 40, 2, new Vec3(9, 0.5, 6), new Vec3(5, 1, 3));
        Volume image = Volume.zeros(grid, Unit.UNKNOWN);
        for (int n = 0; n < grid.voxels(); n++) {
            image.values()[n] = random.nextFloat() - 0.45f;
        }
        Lines lines = new Lines(20_000);
        float[] weights = new float[lines.size()];
        for (int n = 0; n < weights.length; n++) {
            lines.set(n, end(random, n % 2 == 0), end(random, n % 2 == 0), random.nextInt(7) - 3);
            weights[n] = random.nextFloat() - 0.45f;
        }
        ListProjector projector = new ListProjector(grid, seed % 2 == 0 ? null : new TimingKernel(TOF, seed));
        float[] forward = projector.forward(image, lines, Workers.ONE);
        float[] back = projector.back(weights, lines, Workers.ONE).values();
        assertTrue(dot(forward, forward) > 0);
        // Single precision's rounding, against the size of the terms.
        assertEquals(
                dot(forward, weights),
                dot(back, image.values()),
                1e-6 * Math.sqrt(dot(forward, forward) * dot(weights, weights)));
        for (int threads : new int[] {2, 5, 16}) {
            assertArrayEquals(forward, projector.forward(image, lines, new Workers(threads)));
            assertArrayEquals(
                    back, projector.back(weights, lines, new Workers(threads)).values());
        }
    }

    private static Vec3 end(Random random, boolean onLattice) {
        return onLattice
                ? new Vec3(random.nextInt(29) - 4, 1.5 * (random.nextInt(25) - 4), 2 * (random.nextInt(21) - 4))
                : new Vec3(random.nextGaussian(), random.nextGaussian(), random.nextGaussian())
                        .times(30)
                        .plus(GRID.centre());
    }

    private static double dot(float[] a, float[] b) {
        return IntStream.range(0, a.length)
                .mapToDouble(n -> (double) a[n] * b[n])
                .sum();
    }
}
