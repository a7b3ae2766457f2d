package org.merit.pet.reconstruction;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Random;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.core.image.Grid;
import org.merit.core.image.Vec3;
import org.merit.pet.SmallScanner;
import org.merit.pet.projector.Footprint;
import org.merit.pet.scanner.Segment;
import org.merit.pet.scanner.SinogramLayout;
import org.merit.pet.scanner.TofBins;

class ProjectionPathTest {
    /** From none to {@code most} events on a line, in any order, some of them in one bin and some without counts. */
    private record RandomEvents(SinogramLayout layout, int most) implements EmissionData {
        @Override
        public void read(int view, int radial, LineEvents out) {
            Random random = new Random(7919L * (view * layout.radialBins() + radial));
            int planes = layout.planes();
            int size = random.nextInt(most + 1);
            out.resize(size);
            for (int n = 0; n < size; n++) {
                out.set(
                        n,
                        random.nextInt(layout.tofBins()),
                        random.nextInt(planes),
                        random.nextInt(4),
                        0.1f + random.nextFloat());
            }
        }
    }

    private record Made(float[] image, ProjectionPath.Lines lines) {}

    private static Made reconstruct(int seed, int most, ProjectionPath path, int threads) {
        Random random = new Random(104_729L * seed);
        @Nullable
        TofBins tof = seed % 4 == 0
                ? null
                : new TofBins(3 + random.nextInt(20), 60 + random.nextInt(300), 200 + random.nextInt(400));
        int span = 1 + seed % 3;
        SinogramLayout layout =
                new SinogramLayout(9, 96, 150, 5, random.nextInt(40), 12, 41, Segment.of(9, span, 7), tof);
        double sliceMm = seed % 2 == 0 ? 2.5 : 2 + 3 * random.nextDouble();
        Grid grid = Grid.centred(37, 30, 13, new Vec3(4, 3 + 2 * random.nextDouble(), sliceMm), new Vec3(6, -9, 1));
        Factors ones = (view, radial, out) -> {
            for (int plane = layout.planes() - 1; plane >= 0; plane--) {
                out.set(0, plane, 1);
            }
        };
        SystemModel model = new SystemModel(layout, ones, Footprint.cylinder(grid, 70), 3, seed % 3 == 0 ? 0 : 6);
        RelativeDifferencePrior prior = seed % 5 < 2 ? new RelativeDifferencePrior(3, 2) : null;
        Osem osem = new Osem(model, new RandomEvents(layout, most), prior, path, new Workers(threads));
        return new Made(osem.imageAfter(2, Progress.NONE).values(), osem.lines());
    }

    /** The paths add the same products in another order, so only single precision's rounding lies between them. */
    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11})
    void allPathsGiveOneImageOnRandomScannersAndGrids(int seed) {
        Made sinogram = reconstruct(seed, 120, ProjectionPath.SINOGRAM, 1);
        Made listMode = reconstruct(seed, 120, ProjectionPath.LIST_MODE, 1);
        Made auto = reconstruct(seed, 120, ProjectionPath.AUTO, 1);
        assertEquals(0, SmallScanner.relativeError(sinogram.image(), listMode.image()), 1e-5);
        assertEquals(0, SmallScanner.relativeError(sinogram.image(), auto.image()), 1e-5);
        assertEquals(0, sinogram.lines().listMode());
        assertEquals(new ProjectionPath.Lines(sinogram.lines().sinogram(), 0), listMode.lines());
    }

    @Test
    void fewCountsGoInListModeAndManyThroughTheSinogram() {
        assertEquals(0, reconstruct(2, 3, ProjectionPath.AUTO, 1).lines().sinogram());
        ProjectionPath.Lines many = reconstruct(2, 1000, ProjectionPath.AUTO, 1).lines();
        assertTrue(many.listMode() > 0 && many.sinogram() > 5 * many.listMode());
    }

    @Test
    void threadsChangeNeitherThePathNorTheImage() {
        Made one = reconstruct(1, 120, ProjectionPath.AUTO, 1);
        Made five = reconstruct(1, 120, ProjectionPath.AUTO, 5);
        assertEquals(one.lines(), five.lines());
        assertArrayEquals(one.image(), five.image());
    }
}
