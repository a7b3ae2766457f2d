package org.merit.core.image;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Random;
import org.junit.jupiter.api.Test;

class ResamplingTest {
    @Test
    void voxelsShareByTheirOverlapAndAreZeroBeyondTheSource() {
        Volume source = new Volume(
                Grid.aligned(3, 1, 1, new Vec3(2, 1, 1), new Vec3(1, 0, 0)), Unit.SUV, new float[] {3, 6, 12});
        // The source's edges are at 0, 2, 4 and 6, and the target's at -2, 1, 4, 7 and 10.
        Grid target = Grid.aligned(4, 1, 1, new Vec3(3, 1, 1), new Vec3(-0.5, 0, 0));
        assertArrayEquals(
                new float[] {1, 5, 8, 0}, Resampling.byOverlap(source, target).values(), 1e-6f);
    }

    @Test
    void theMeanOfARampOverWholeVoxelsIsItsValueAtTheirMiddle() {
        Grid coarse = Grid.centred(3, 2, 4, new Vec3(2, 6, 12), new Vec3(1, 2, 3));
        Grid fine = Grid.centred(6, 6, 16, new Vec3(1, 2, 3), new Vec3(1, 2, 3));
        assertArrayEquals(
                Fields.ramp(coarse).values(),
                Resampling.byOverlap(Fields.ramp(fine), coarse).values(),
                2e-3f); // floats near 10,000
    }

    @Test
    void theIntegralIsKeptOnAnyGridThatCoversTheSource() {
        Random random = new Random(2);
        Volume source = Fields.noise(Grid.centred(7, 5, 6, new Vec3(2, 3, 1.5), Vec3.ZERO), 3);
        for (int n = 0; n < 20; n++) {
            Vec3 spacing = new Vec3(random.nextDouble(1, 9), random.nextDouble(1, 9), random.nextDouble(1, 9));
            Volume moved = Resampling.byOverlap(
                    source, Grid.centred(19, 20, 21, spacing, new Vec3(random.nextDouble(), random.nextDouble(), -1)));
            assertEquals(
                    1,
                    moved.sum()
                            * moved.grid().voxelMl()
                            / (source.sum() * source.grid().voxelMl()),
                    1e-6);
        }
    }
}
