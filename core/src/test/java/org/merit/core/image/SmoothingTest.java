package org.merit.core.image;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.merit.core.InputException;

class SmoothingTest {
    @Test
    void aPointBecomesAGaussianOfTheGivenWidthInMillimetres() {
        Grid grid = Grid.centred(45, 31, 23, new Vec3(1, 1.5, 2), Vec3.ZERO);
        Volume smoothed = Smoothing.gaussian(Fields.sampled(grid, at -> at.length() == 0 ? 1 : 0), 12);
        // Half the peak at 6 mm. The peak is the voxel's volume times (4 ln 2 / pi)^1.5 / FWHM^3.
        double peak = 3 * Math.pow(4 * Math.log(2) / Math.PI, 1.5) / 1728;
        Volume expected = Fields.sampled(grid, at -> peak * Math.pow(0.5, at.dot(at) / 36));
        assertArrayEquals(expected.values(), smoothed.values(), (float) (4e-4 * peak)); // the kernel ends at exp(-8)
        assertEquals(1, smoothed.sum(), 1e-6);
    }

    @Test
    void theImageIsZeroBeyondItsEdge() {
        Volume ones = Fields.sampled(Grid.centred(3, 4, 1, new Vec3(1, 1, 1), Vec3.ZERO), at -> 1);
        Volume smoothed = Smoothing.convolve(ones, axis -> new float[] {0.25f, 0.5f, 0.25f});
        assertEquals(0.5f, smoothed.get(1, 1, 0));
        assertEquals(0.5f * 0.75f * 0.75f, smoothed.get(0, 3, 0));
    }

    @Test
    void smoothingIsItsOwnAdjointEvenWhenWiderThanTheImage() {
        Grid grid = Grid.centred(9, 4, 6, new Vec3(1, 2, 3), Vec3.ZERO);
        Volume x = Fields.noise(grid, 1);
        Volume y = Fields.noise(grid, 2);
        assertEquals(1, dot(Smoothing.gaussian(x, 8), y) / dot(x, Smoothing.gaussian(y, 8)), 1e-6);
    }

    @Test
    void aWidthOfZeroChangesNothingAndANegativeOneIsRefused() {
        Volume noise = Fields.noise(Grid.centred(3, 4, 5, new Vec3(1, 2, 3), Vec3.ZERO), 1);
        assertArrayEquals(noise.values(), Smoothing.gaussian(noise, 0).values());
        assertArrayEquals(noise.values(), Smoothing.gaussian(noise, 1e-9).values());
        assertThrows(InputException.class, () -> Smoothing.gaussian(noise, -1));
    }

    private static double dot(Volume a, Volume b) {
        return IntStream.range(0, a.values().length)
                .mapToDouble(n -> (double) a.values()[n] * b.values()[n])
                .sum();
    }
}
