package org.merit.pet.nema;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;
import org.merit.core.image.Grid;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;

class AnalysesTest {
    @Test
    void aGaussiansWidthsAreFoundOnEachAxis() {
        Grid grid = Grid.centred(41, 51, 61, new Vec3(0.8, 0.7, 0.6), Vec3.ZERO);
        Volume image = Volume.zeros(grid, Unit.UNKNOWN);
        for (int n = 0; n < grid.voxels(); n++) {
            Vec3 at = grid.position(n % 41, n / 41 % 51, Math.floorDiv(n, 41 * 51))
                    .minus(new Vec3(0.3, -1, 2));
            image.values()[n] =
                    (float) Math.pow(16, -Math.pow(new Vec3(at.x() / 6, at.y() / 5, at.z() / 8).length(), 2));
        }
        // Linear interpolation between samples a seventh of the width apart is good to 1%.
        assertThat(SpatialResolution.widths(image, new Vec3(4, 4, 4))
                        .minus(new Vec3(6, 5, 8))
                        .length())
                .isLessThan(0.06);
        assertThat(SpatialResolution.width(new double[] {5, 4, 1})).isNaN();
    }

    @Test
    void aLevelBackgroundUnderThePeakCountsAsScatter() {
        // 600 trues, and 2 counts of scatter in each mm across 200 mm.
        assertThat(new Strips(1000, 600 + 80, 16).scatterFraction().value()).isCloseTo(0.4, within(1e-12));
    }

    @Test
    void thePeakOfAParalysableCurveIsFound() {
        // With trues a exp(-a / 20) and nothing else, the peak is 20 / e at 20.
        CountRates rates = new CountRates(
                new Estimate(0),
                DoubleStream.of(2, 4, 7, 11, 16, 23, 32, 45, 64)
                        .mapToObj(a -> new CountRates.Level(a, a * Math.exp(-a / 20), 0, 0))
                        .toList(),
                new Estimate(0));

        assertThat(rates.peakKBqPerMl()).isCloseTo(20, withinPercentage(2));
        assertThat(rates.noiseEquivalentAt(20)).isCloseTo(20 / Math.E, withinPercentage(0.3));
        assertThat(rates.noiseEquivalentAt(70)).isNaN();
        assertThat(new CountRates.Level(1, 100, 50, 250).noiseEquivalent()).isEqualTo(25);
    }
}
