package org.merit.measure.observer;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.merit.core.InputException;
import org.merit.core.image.Cropping;
import org.merit.core.image.Grid;
import org.merit.core.image.Orientation;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;

/** Grids, stored training and refusals. */
class GeometryTest {
    private static final Grid GRID = Grid.centred(12, 9, 14, new Vec3(2, 3, 1.5), new Vec3(5, -7, 40));
    private static final Vec3 PLACE = new Vec3(5.7, -6, 41.1);
    private static final Volume SIGNAL = Images.blob(GRID, PLACE.plus(new Vec3(2, 1, 0)), 3, 8);
    private static final Volume NOISE = Images.white(GRID, Images.normal(5));

    @ParameterizedTest
    @ValueSource(strings = {"npw", "npwe", "channelized-hotelling", "scanning", "scanning-linear", "ideal"})
    void voxelOrderChangesNothing(String kind) {
        Observer observer = Images.inWhiteNoise("region_mm=18 observer=" + kind, SIGNAL, PLACE, 12);
        Grid turned = new Grid(
                14,
                12,
                9,
                GRID.position(11, 0, 13),
                GRID.stepK().times(-1),
                GRID.stepI().times(-1),
                GRID.stepJ());
        Volume other = Orientation.reorder(NOISE, turned);
        assertEquals(observer.read(NOISE, PLACE, Images.CASE), observer.read(other, PLACE, Images.CASE));
        if (kind.startsWith("scanning")) {
            Volume block = Images.of(GRID.block(2, 1, 3, 20, 6, 7), p -> 1);
            assertEquals(
                    observer.search(NOISE, block, Images.CASE),
                    observer.search(other, Orientation.reorder(Cropping.to(block, GRID), turned), Images.CASE));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"laguerre-gauss", "dense-dog", "gabor", "square"})
    void aFlatLevelScoresAlikeAnywhereInAVoxel(String channels) {
        Grid grid = Images.plane(33);
        Observer observer =
                Images.inWhiteNoise("channels=" + channels, Images.blob(grid, Vec3.ZERO, 2, 2), Vec3.ZERO, 60);
        Volume flat = Images.of(grid, p -> 1000);
        for (Vec3 place : List.of(new Vec3(0.5, 0.5, 0), new Vec3(-0.3, 0.1, 0))) {
            assertEquals(Images.score(observer, flat, Vec3.ZERO), Images.score(observer, flat, place), 1e-6);
        }
    }

    @Test
    void aCoronalSliceIsReadLikeAnAxialOne() {
        Volume axial = Images.blob(Images.plane(15), Vec3.ZERO, 2, 9);
        Observer observer = Images.inWhiteNoise("observer=scanning", axial, Vec3.ZERO, 20);
        Grid coronal = Grid.centred(15, 1, 15, new Vec3(1, 4, 1), Vec3.ZERO);
        Mark mark = observer.search(
                        Images.blob(coronal, new Vec3(1, 0, -2), 2, 9), Images.of(coronal, p -> 1), Images.CASE)
                .get(0);
        assertEquals(0, mark.positionMm().minus(new Vec3(1, 0, -2)).length(), 0.01);
    }

    @Test
    void aRegionThatLeavesTheImageKeepsItsLevel() {
        Observer observer = Images.inWhiteNoise("observer=npw", SIGNAL, PLACE, 1);
        Volume level = Images.of(GRID, p -> -1000);
        assertEquals(Images.score(observer, level, PLACE), Images.score(observer, level, GRID.origin()));
    }

    @Test
    void cachedTrainingGivesTheSameObserver() {
        ObserverSettings settings = Images.settings("observer=scanning channel_noise=0.5");
        var normal = Images.normal(1);
        Training training = Images.matched(settings, SIGNAL, PLACE, 10, () -> Images.white(GRID, normal));
        Observer first = Observer.fit(settings, training);
        Observer second =
                Observer.fit(ObserverSettings.parse(settings.asMap()), Training.fromBytes(training.toBytes()));
        assertEquals(first.hash(), second.hash());
        assertEquals(first.read(NOISE, PLACE, Images.CASE), second.read(NOISE, PLACE, Images.CASE));
        assertNotEquals(
                first.hash(),
                Observer.fit(settings.with("channel_noise", 0.6), training).hash());
        assertNotEquals(
                first.hash(),
                Observer.fit(settings, Training.merge(List.of(training, training)))
                        .hash());
    }

    @Test
    void trainingOfVersionOneOpens() {
        String window = "00000001" + "00000003".repeat(2) + "00000001" + "3ff0000000000000".repeat(3) + "00000000"
                + "3ff0000000000000";
        String oneCase = "00000001" + "7ff8000000000000" + "0".repeat(32) + "4000000000000000";
        Training training =
                Training.fromBytes(HexFormat.of().parseHex(window + "00000003535556" + "0000000100000001" + oneCase));
        assertEquals(0, training.count(false));
        assertArrayEquals(new double[] {2}, training.cases(true).get(0).view().outputs());
    }

    @Test
    void aSingularCovarianceIsSaid() {
        refused("singular with 4 training cases", () -> Images.inWhiteNoise("slices=3d", SIGNAL, PLACE, 2));
        // The region has 12 voxels.
        refused("is singular", () -> Images.inWhiteNoise("slices=2d region_mm=8 channel_count=13", SIGNAL, PLACE, 30));
        ObserverSettings cho = Images.settings("slices=3d");
        refused("no noise", () -> Observer.fit(cho, Images.matched(cho, SIGNAL, PLACE, 30, () -> NOISE)));
        ObserverSettings scanning = Images.settings("observer=scanning");
        refused(
                "with and 0 without",
                () -> Observer.fit(scanning, Training.of(scanning, NOISE, List.of(Example.present(PLACE)))));
    }

    @Test
    void unfitImagesAreRefusedByCause() {
        Observer observer = Images.inWhiteNoise("observer=scanning", SIGNAL, PLACE, 10);
        Volume flat = Volume.zeros(Images.plane(9), Unit.UNKNOWN);
        refused("outside the image", () -> Images.score(observer, NOISE, Vec3.ZERO));
        refused("one voxel size", () -> Images.score(observer, flat, Vec3.ZERO));
        refused("one unit", () -> Images.score(observer, NOISE.withUnit(Unit.SUV), PLACE));
        refused("NaN", () -> Images.score(observer, Images.plus(NOISE, Double.NaN, NOISE), PLACE));
        refused("mask is empty", () -> observer.search(NOISE, Volume.zeros(GRID, Unit.LABEL), Images.CASE));
        refused("Resample the mask", () -> observer.search(NOISE, flat, Images.CASE));
        refused("Use 2d", () -> Training.of(Images.settings("slices=3d"), flat, List.of()));
        refused(
                "known places only",
                () -> Images.inWhiteNoise("observer=npw", SIGNAL, PLACE, 1).search(NOISE, NOISE, Images.CASE));
    }

    @ParameterizedTest
    @CsvSource({
        "chanels=gabor, channels",
        "observer=scaning, Did you mean",
        "region_mm=wide, a number",
        "channel_count=2.5, whole",
        "decision_noise=-1, from 0",
        "observer=npw channel_noise=1, decision_noise",
        "slice_count=5, multi-slice"
    })
    void badSettingsAreNamed(String text, String cause) {
        refused(cause, () -> Images.settings(text));
    }

    private static void refused(String cause, Executable call) {
        String message = assertThrows(InputException.class, call).getMessage();
        assertTrue(message.contains(cause), message);
    }
}
