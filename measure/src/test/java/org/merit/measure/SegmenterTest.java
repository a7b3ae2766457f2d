package org.merit.measure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.merit.core.image.Grid;
import org.merit.core.image.Orientation;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.measure.shape.Blocks;
import org.merit.measure.shape.Voxels;

class SegmenterTest {
    private static final Vec3 OFF_CENTRE = Scenes.CENTRE.plus(new Vec3(7, -5, 4));

    private static List<Site> starts(Volume image) {
        Vec3 half = new Vec3(24, 23, 25);
        return List.of(
                Sites.ofMask(Scenes.ball(image.grid(), 14), 8, image.grid()),
                Sites.inBox(Scenes.CENTRE.plus(half), Scenes.CENTRE.minus(half), image.grid()),
                Sites.atSeed(OFF_CENTRE, 150, image));
    }

    private static Volume outline(String name, Volume image, Site site) {
        return Blocks.cut(Segmenter.named(name).outline(site.patch(image), site).mask(), image.grid());
    }

    private static double radiusMm(Volume mask) {
        return Math.cbrt(3000 * mask.sum() * mask.grid().voxelMl() / (4 * Math.PI));
    }

    @ParameterizedTest
    @ValueSource(strings = {"suv-2.5", "threshold-40", "background-50", "gradient", "clustering", "staple"})
    void everyMethodFindsASharpBallExactlyFromEveryStartOnEveryGrid(String name) {
        Grid slice = Scenes.STRAIGHT.block(0, 0, 30, 41, 47, 1).moved(new Vec3(0, 0, 0.4));
        for (Grid grid : List.of(Scenes.STRAIGHT, Scenes.shuffled(Scenes.STRAIGHT), Scenes.tilted(), slice)) {
            Volume image = Scenes.sampled(grid, p -> Scenes.radius(p) < 16 ? 8 : 1);
            for (Site site : starts(image)) {
                assertThat(outline(name, image, site).values())
                        .isEqualTo(Scenes.ball(grid, 16).values());
            }
        }
    }

    // From 1 up to 9, a level L lies at 16 + 1.5 ln((9 - L) / (L - 1)) mm. Some 2,000 whole voxels stand for the ball.
    @ParameterizedTest
    @CsvSource({"suv-2.5, 18.2", "threshold-40, 17.1", "background-50, 16", "background-75, 14.35", "gradient, 16"})
    void aSoftEdgeIsCutAtTheClosedFormRadius(String name, double expectedMm) {
        Volume image = Scenes.sampled(Scenes.tilted(), p -> 1 + 8 * Scenes.edge(p, 16));
        for (Site site : starts(image)) {
            assertThat(radiusMm(outline(name, image, site))).isCloseTo(expectedMm, within(0.2));
        }
    }

    @Test
    void theSteeperEdgeOfAHotSpotDoesNotStandForItsTumours() {
        Volume image = Scenes.sampled(Scenes.STRAIGHT, p -> 1 + 5 * Scenes.edge(p, 18) + 12 * Scenes.edge(p, 3));
        assertThat(radiusMm(outline("gradient", image, starts(image).get(0)))).isCloseTo(18, within(0.5));
    }

    @Test
    void clustersOfEvenlySpreadValuesMeetInTheMiddle() {
        Volume ramp = Scenes.sampled(Scenes.STRAIGHT, p -> 100 + p.x());
        Site site = Sites.inBox(new Vec3(-12, -30, 90), new Vec3(30.5, -10, 110), Scenes.STRAIGHT);
        assertThat(new Clustering().outline(site.patch(ramp), site).level()).isCloseTo(109.25, within(1e-4));
    }

    @ParameterizedTest
    @ValueSource(strings = {"threshold-40", "background-50", "gradient", "clustering", "staple"})
    void voxelOrderChangesNoOutlineOfANoisyLesion(String name) {
        Random random = new Random(3);
        Volume image =
                Scenes.sampled(Scenes.STRAIGHT, p -> (1 + 5 * Scenes.edge(p, 16)) * (1 + 0.08 * random.nextGaussian()));
        Volume shuffled = Orientation.reorder(image, Scenes.shuffled(image.grid()));
        List<Site> sites = starts(image);
        List<Site> others = starts(shuffled);
        for (int i = 0; i < sites.size(); i++) {
            Volume found = outline(name, image, sites.get(i));
            assertThat(Orientation.reorder(outline(name, shuffled, others.get(i)), image.grid())
                            .values())
                    .isEqualTo(found.values());
            // Noise raises the maximum by a quarter, and a seed must not end in one speck of it.
            assertThat(radiusMm(found)).isCloseTo(16, within(1.5));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"background-50", "gradient", "clustering"})
    void aSeedFindsAFaintLesionInAWarmOrganThatAPlainThresholdFloods(String name) {
        Random random = new Random(4);
        Volume image = Scenes.sampled(
                Scenes.STRAIGHT,
                p -> 0.3 + 2.2 * Scenes.edge(p, 40) + 2 * Scenes.edge(p, 11) + 0.05 * random.nextGaussian());
        Site site = Sites.atSeed(OFF_CENTRE, 150, image);
        assertThat(radiusMm(outline(name, image, site))).isCloseTo(11, within(0.6));
        assertThat(radiusMm(outline("threshold-40", image, site))).isGreaterThan(35);
    }

    @ParameterizedTest
    @ValueSource(strings = {"suv-2.5", "background-50", "gradient", "clustering", "staple:suv-3+gradient+clustering"})
    void aFlatImageHasNoLesion(String name) {
        Volume flat = Scenes.sampled(Scenes.STRAIGHT, p -> 2);
        for (Site site : starts(flat)) {
            assertThat(site.measure(flat, Segmenter.named(name))).isEqualTo(Uptake.EMPTY);
        }
        assertThat(Segmenter.named(name).name()).isEqualTo(name);
    }

    @Test
    void startsOutsideTheImageAreRefusedWithItsExtent() {
        Volume flat = Scenes.sampled(Scenes.STRAIGHT, p -> 2);
        assertThatThrownBy(() -> Sites.atSeed(Vec3.ZERO, 150, flat)).hasMessageContaining("(-37.0, -67.0, 53.1) mm");
        assertThatThrownBy(() -> Sites.inBox(Vec3.ZERO, new Vec3(9, 9, 9), flat.grid()))
                .hasMessageContaining("no voxel");
    }

    @Test
    void aLargeTumourInFineVoxelsKeepsItsPeakAndAxis() {
        // The mean of r² over a ball is 3R²/5, and box-shaped voxels add h²/12 for each axis.
        Grid grid = Grid.centred(70, 72, 68, new Vec3(1, 1, 1), Scenes.CENTRE);
        Vec3 top = grid.position(43, 22, 40);
        Volume image = Scenes.sampled(grid, p -> 5000 - p.minus(top).dot(p.minus(top)));
        Meter.Reading reading = new Meter(image).measure(Scenes.ball(grid, 30));
        assertThat(reading.voxels()).isGreaterThan(100_000);
        assertThat(reading.uptake().suvPeak()).isCloseTo(5000 - 0.6 * 6.2035 * 6.2035 - 0.25, within(0.05));
        assertThat(reading.longestAxisMm()).isBetween(59.8, 60.0);
        assertThat(reading.hottest())
                .isNotNull()
                .matches(found -> found.minus(top).length() < 1e-6);
    }

    @Test
    void contrastToNoiseUsesTheSampleSd() {
        Grid grid = Grid.aligned(4, 1, 1, new Vec3(1, 1, 1), Vec3.ZERO);
        Volume image = new Volume(grid, Unit.SUV, new float[] {1, 2, 3, 9});
        Background background = Background.within(image, Voxels.mask(grid, voxel -> voxel < 3));
        assertThat(background.contrastToNoise(9)).isEqualTo(7);
        assertThat(new Background(2, 0).contrastToNoise(9)).isNaN();
    }
}
