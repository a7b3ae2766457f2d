package org.merit.core.result;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.merit.core.image.Grid;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;

class SliceTest {
    /** Voxel (i, j, k) holds i + 4 j + 12 k, and the outer edges are x 9 to 17, y 18.5 to 27.5 and z 28 to 36. */
    private static Volume ramp() {
        Volume volume = Volume.zeros(Grid.aligned(4, 3, 2, new Vec3(2, 3, 4), new Vec3(10, 20, 30)), Unit.SUV);
        IntStream.range(0, 24).forEach(i -> volume.values()[i] = i);
        return volume;
    }

    @ParameterizedTest
    @CsvSource({"AXIAL,0,11,9,18.5,8,9", "CORONAL,16,7,9,-36,8,8", "SAGITTAL,14,10,18.5,-36,9,8"})
    void theHeadOrTheFrontIsAtTheTop(
            Plane plane, float topLeft, float bottomRight, double left, double top, double width, double height) {
        Raster raster = Slice.through(ramp(), plane, new Vec3(14.4, 22, -500)).raster();
        assertThat(raster.get(0, 0)).isEqualTo(topLeft);
        assertThat(raster.get(raster.width() - 1, raster.height() - 1)).isEqualTo(bottomRight);
        assertThat(raster.box()).isEqualTo(new Raster.Box(left, top, width, height));
    }

    @Test
    void aProjectionKeepsTheGreatestValue() {
        Volume volume = ramp();
        volume.values()[volume.grid().index(1, 1, 0)] = 99;
        Raster raster = Slice.maximum(volume, Plane.CORONAL).raster();
        assertThat(raster.get(1, 1)).isEqualTo(99);
        assertThat(raster.get(1, 0)).isEqualTo(21);
    }
}
