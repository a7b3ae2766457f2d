package org.merit.pet.scanner;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;

class PairSumsTest {
    private static final SinogramLayout MCT =
            new SinogramLayout(55, 672, 428, 4.054, 0, 168, 400, Segment.of(55, 11, 49), null);

    @Test
    void segmentsHaveThePlanesOfRealScanners() {
        assertEquals(
                List.of(31, 53, 75, 97, 109, 97, 75, 53, 31),
                MCT.segments().stream().map(Segment::planes).toList());
        assertEquals(
                837, Segment.of(64, 11, 60).stream().mapToInt(Segment::planes).sum());
        assertEquals(
                4084, Segment.of(64, 1, 60).stream().mapToInt(Segment::planes).sum());
        assertEquals(
                1261, Segment.of(36, 2, 35).stream().mapToInt(Segment::planes).sum());
    }

    @Test
    void everyCrystalPairIsCountedOnce() {
        PairSums pairs = PairSums.of(MCT, detector -> 1, ring -> 1, segment -> 1);
        // Ring differences of 50 to 54, either way, are the 2 (5 + 4 + 3 + 2 + 1) ring pairs left out.
        assertEquals(336.0 * 400 * (55 * 55 - 30), pairs.total(), 1e-3);
        int middle = 256 + 54;
        assertEquals(
                List.of(1f, 6f, 5f, 6f),
                List.of(pairs.plane(256), pairs.plane(middle - 1), pairs.plane(middle), pairs.plane(middle + 1)));
    }

    @Test
    void aLinesCrystalsLieAtItsEnds() {
        SinogramLayout layout = new SinogramLayout(1, 64, 100, 4, 10, 32, 41, Segment.of(1, 1, 0), null);
        int dead = 23;
        PairSums pairs = PairSums.of(layout, detector -> detector == dead ? 0 : 1, ring -> 1, segment -> 1);
        int silent = 0;
        for (int n = 0; n < 32 * 41; n++) {
            if (pairs.line(n / 41, n % 41) == 0) {
                silent++;
                // Interleaved lines share an angle, which moves their ends by half a crystal.
                assertEquals(
                        layout.offsetMm(n % 41),
                        100 * Math.cos(PairSums.azimuth(layout, dead) - layout.angle(n / 41)),
                        Math.PI * 100 / 64);
            }
        }
        assertEquals(41, silent);
    }
}
