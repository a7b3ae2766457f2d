package org.merit.pet.projector;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.merit.core.Workers;
import org.merit.core.image.Grid;
import org.merit.core.image.Resampling;
import org.merit.core.image.Smoothing;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.pet.SmallScanner;
import org.merit.pet.phantom.TestObjects;
import org.merit.pet.scan.Projection;
import org.merit.pet.scanner.Segment;
import org.merit.pet.scanner.SinogramLayout;
import org.merit.pet.scanner.TofBins;

class ProjectorTest {
    private static SinogramLayout randomLayout(Random random) {
        int rings = 4 + random.nextInt(20);
        int span = 1 + random.nextInt(5);
        TofBins tof = random.nextInt(4) == 0
                ? null
                : new TofBins(5 + random.nextInt(30), 40 + random.nextInt(200), 150 + random.nextInt(400));
        return new SinogramLayout(
                rings,
                96,
                120,
                2 + 4 * random.nextDouble(),
                20 * random.nextGaussian(),
                random.nextBoolean() ? 48 : 24,
                40 + random.nextInt(56),
                Segment.of(rings, span, 2 + random.nextInt(rings - 2)),
                tof);
    }

    private static Grid randomGrid(Random random, SinogramLayout layout) {
        double sliceMm =
                layout.ringPitchMm() * new double[] {0.5, 0.25, 1, 0.3 + random.nextDouble()}[random.nextInt(4)];
        return Grid.centred(
                20 + random.nextInt(40),
                20 + random.nextInt(40),
                5 + random.nextInt(40),
                new Vec3(2 + 4 * random.nextDouble(), 2 + 4 * random.nextDouble(), sliceMm),
                new Vec3(10 * random.nextGaussian(), 10 * random.nextGaussian(), 2 * random.nextGaussian()));
    }

    @Test
    void backProjectionIsTheTransposeOnLopsidedGrids() {
        Random random = new Random(1);
        for (int trial = 0; trial < 24; trial++) {
            SinogramLayout layout = randomLayout(random);
            Grid grid = randomGrid(random, layout);
            assertEquals(0, Adjointness.error(layout, grid, 1 + trial % 4, trial), 1e-4, layout + " on " + grid);
        }
    }

    @Test
    void matchesJosephsMethodTracedLineByLine() {
        Random random = new Random(2);
        for (int trial = 0; trial < 12; trial++) {
            SinogramLayout layout = randomLayout(random);
            Volume image = Volume.zeros(randomGrid(random, layout), Unit.UNKNOWN);
            for (int n = 0; n < image.values().length; n++) {
                image.values()[n] = random.nextFloat();
            }
            int view = random.nextInt(layout.views());
            Projection projection = Projection.of(image, layout, Workers.ONE);
            float[][] actual = projection.newView();
            projection.read(view, actual);
            // White noise is the worst case for the timing table, and for slices that lie off the planes' lattice.
            assertEquals(
                    0,
                    SmallScanner.relativeError(flat(traced(image, layout, view, projection.newView())), flat(actual)),
                    0.005,
                    layout + " on " + image.grid());
        }
    }

    @Test
    void knotsChangeANemaPhantomsProjectionByUnderHalfAPercent() {
        SinogramLayout layout =
                new SinogramLayout(55, 672, 428, 4.054, 0, 168, 400, Segment.of(55, 11, 49), new TofBins(13, 312, 555));
        Volume image = Resampling.byOverlap(TestObjects.nemaImageQuality(3, 8).activity(), layout.imageGrid(200, 4.07));
        assertEquals(2, Projector.knotSteps(layout, image.grid()));
        assertEquals(0, SmallScanner.relativeError(lines(image, layout, 1), lines(image, layout, 2)), 0.005);
    }

    @Test
    void blurIsTheSameConvolutionAsSmoothing() {
        Random random = new Random(3);
        Grid grid = Grid.centred(9, 14, 32, new Vec3(2, 3, 1.5), Vec3.ZERO);
        Volume image = Volume.zeros(grid, Unit.UNKNOWN);
        IntStream.range(0, grid.voxels()).forEach(n -> image.values()[n] = random.nextFloat());
        Footprint all = Footprint.of(grid, (x, y) -> true);
        Columns blurred = Columns.zeros(all);
        Blur.gaussian(7, grid).apply(Columns.of(image, all), blurred, new Workers(2));
        assertArrayEquals(
                Smoothing.gaussian(image, 7).values(),
                blurred.toVolume(Unit.UNKNOWN).values(),
                1e-6f);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.001, 0.096, 0.5})
    void transmissionThroughASlabIsExponential(double perCm) {
        SinogramLayout layout = new SinogramLayout(4, 96, 200, 4, 0, 48, 41, Segment.of(4, 1, 0), null);
        Volume slab = Volume.zeros(Grid.centred(11, 50, 9, new Vec3(4, 4, 2), Vec3.ZERO), Unit.PER_CM);
        Arrays.fill(slab.values(), (float) perCm);
        LineBins bins = new LineBins(layout);
        new Transmission(slab, layout, Workers.ONE).line(0, 20, bins);
        assertEquals(1, bins.get(0, 1) / Math.exp(-20 * perCm), 2e-5);
    }

    private static float[] lines(Volume image, SinogramLayout layout, int knotSteps) {
        Projector projector = new Projector(layout, Footprint.nonZero(image), knotSteps);
        Columns prepared = projector.prepare(image, Workers.ONE);
        return flat(IntStream.range(0, 56)
                .mapToObj(n -> {
                    LineBins bins = new LineBins(layout);
                    projector.line().follow(3 * n, 150 + 37 * n % 100);
                    projector.line().forward(prepared, bins);
                    return Arrays.copyOf(bins.data(), bins.row(layout.tofBins()));
                })
                .toArray(float[][]::new));
    }

    private static float[] flat(float[][] rows) {
        FloatBuffer all = FloatBuffer.allocate(rows.length * rows[0].length);
        Arrays.stream(rows).forEach(all::put);
        return all.array();
    }

    /** The definition, with nothing shared between bins. */
    private static float[][] traced(Volume image, SinogramLayout layout, int view, float[][] out) {
        Grid grid = image.grid();
        double phi = layout.angle(view);
        Vec3 along = new Vec3(Math.sin(phi), -Math.cos(phi), 0);
        int axis = Math.abs(along.x()) > Math.abs(along.y()) ? 0 : 1;
        int at = 0;
        for (Segment segment : layout.segments()) {
            for (int plane = 0; plane < segment.planes(); plane++) {
                for (int radial = 0; radial < layout.radialBins(); radial++, at++) {
                    double h = layout.halfChordMm(radial);
                    Vec3 middle = new Vec3(Math.cos(phi), Math.sin(phi), 0)
                            .times(layout.offsetMm(radial))
                            .plus(new Vec3(0, 0, segment.height(plane) * layout.ringPitchMm() / 2));
                    Vec3 step =
                            along.plus(new Vec3(0, 0, -segment.meanRingDifference() * layout.ringPitchMm() / 2 / h));
                    double weight =
                            step.length() * grid.spacingMm(axis) / Math.abs(along.get(axis)) / grid.spacingMm(0);
                    for (int row = 0; row < grid.size(axis); row++) {
                        double a = (grid.origin().get(axis) + row * grid.spacingMm(axis) - middle.get(axis))
                                / along.get(axis);
                        double value = Math.abs(a) > h ? 0 : weight * interpolated(image, middle.plus(step.times(a)));
                        for (int bin = 0; value > 0 && bin < out.length; bin++) {
                            out[bin][at] += (float) (value
                                    * (layout.tof() == null
                                            ? 1
                                            : layout.tof().share(layout.tof().coordinate(a * step.length()), bin)));
                        }
                    }
                }
            }
        }
        return out;
    }

    private static double interpolated(Volume image, Vec3 position) {
        Grid grid = image.grid();
        Vec3 index = grid.indexOf(position);
        double sum = 0;
        for (int corner = 0; corner < 8; corner++) {
            int i = (int) Math.floor(index.x()) + (corner & 1);
            int j = (int) Math.floor(index.y()) + (corner >> 1 & 1);
            int k = (int) Math.floor(index.z()) + (corner >> 2);
            if (i >= 0 && j >= 0 && k >= 0 && i < grid.nx() && j < grid.ny() && k < grid.nz()) {
                sum += image.get(i, j, k)
                        * (1 - Math.abs(index.x() - i))
                        * (1 - Math.abs(index.y() - j))
                        * (1 - Math.abs(index.z() - k));
            }
        }
        return sum;
    }
}
