package org.merit.pet.scatter;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.merit.core.Workers;
import org.merit.core.image.Grid;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.pet.scanner.EnergyWindow;
import org.merit.pet.scanner.Segment;
import org.merit.pet.scanner.SinogramLayout;
import org.merit.pet.scanner.TofBins;

class SingleScatterTest {
    private static final EnergyWindow WIDE = new EnergyWindow(200, 1000, 0.01);
    private static final SinogramLayout LAYOUT =
            new SinogramLayout(2, 128, 400, 4, 0, 64, 101, Segment.of(2, 1, 0), new TofBins(41, 100, 100));

    @Test
    void crossSectionsMatchPublishedValues() {
        // Thomson's 8 pi / 3 at low energy, and 0.2865 barn an electron at 511 keV, with a radius of 2.818 fm.
        assertEquals(8 * Math.PI / 3, Compton.total(1e-3), 0.02);
        assertEquals(0.2865, Compton.total(1) * 2.818 * 2.818 / 100, 1e-4);
    }

    @Test
    void aSourceBehindAThinScattererMatchesTheClosedForm() {
        // Matter at the centre; a 20 mm cube of activity 100 mm along +x; detectors on +x and at 135 degrees.
        Grid grid = Grid.centred(13, 3, 1, new Vec3(20, 20, 20), Vec3.ZERO);
        Volume activity = Volume.zeros(grid, Unit.UNKNOWN);
        Volume perCm = Volume.zeros(grid, Unit.PER_CM);
        activity.values()[grid.index(11, 1, 0)] = 1;
        perCm.values()[grid.index(6, 1, 0)] = 1e-3f;
        Medium medium = Medium.of(activity, perCm, LAYOUT, new Sampling(20, 64, 100));
        ScatterSinogram.Line line = new SingleScatter(medium, WIDE, 0)
                .atDetectors(medium.activity().values(), Workers.ONE)
                .newLine();
        line.follow(LAYOUT, 24, 50 + 16);

        double cos = Math.cos(Math.PI / 4);
        double ratio = 1 / (2 - cos);
        double perSteradian = ratio * ratio * (ratio + 1 / ratio - 0.5) / 2 / (28.65 / (2.818 * 2.818));
        double expected = 800 * 800 * (1e-4 * 8000) / Math.pow(400, 4) * perSteradian * 20;
        assertEquals(1, line.sum(0) / expected, 0.01);
        // The paths are 300 and 500 mm, so the event seems 100 mm from the middle, towards the +x detector.
        double mean = IntStream.range(0, 41)
                        .mapToDouble(bin -> (bin - 20) * 14.99 * line.get(bin, 0))
                        .sum()
                / line.sum(0);
        assertEquals(100, mean, 6.25, "half a cell of apparent positions");
    }

    @Test
    void coarseDetectorsKeepThePeakAboveTheTails() {
        assertEquals(1, peakOverTails(44) / peakOverTails(176), 0.02);
    }

    /** Of a water cylinder of 200 mm, whose scatter is read within 60 mm of the axis and from 120 mm on. */
    private static double peakOverTails(int detectors) {
        Grid grid = Grid.centred(11, 11, 5, new Vec3(20, 20, 20), Vec3.ZERO);
        Volume water = Volume.zeros(grid, Unit.PER_CM);
        for (int n = 0; n < grid.voxels(); n++) {
            Vec3 at = grid.position(n % 11, Math.floorDiv(n, 11) % 11, 2);
            water.values()[n] = at.length() < 100 ? 0.096f : 0;
        }
        ScatterSinogram.Line line = SingleScatter.of(
                        Medium.of(water, water, LAYOUT, new Sampling(20, detectors, 100)),
                        new EnergyWindow(435, 650, 0.12),
                        Workers.ONE)
                .newLine();
        double peak = 0;
        double tails = 0;
        for (int n = 0; n < LAYOUT.views() * LAYOUT.radialBins(); n++) {
            line.follow(LAYOUT, n / LAYOUT.radialBins(), n % LAYOUT.radialBins());
            double offsetMm = Math.abs(LAYOUT.offsetMm(n % LAYOUT.radialBins()));
            peak += offsetMm < 60 ? line.sum(0) : 0;
            tails += offsetMm > 120 ? line.sum(0) : 0;
        }
        return peak / tails;
    }

    @Test
    void singlesFromAPointInAirFallWithTheSquareOfDistance() {
        Volume activity =
                new Volume(Grid.centred(1, 1, 1, new Vec3(20, 20, 20), Vec3.ZERO), Unit.UNKNOWN, new float[] {1});
        SinglesFlux flux = new SinglesFlux(
                Medium.of(activity, Volume.zeros(activity.grid(), Unit.PER_CM), LAYOUT, new Sampling(20, 16, 100)),
                Workers.ONE);
        assertEquals(1, flux.along(0) * flux.around(1) / (2 * 8000 / (4 * Math.PI * 400 * 400)), 1e-3);
    }
}
