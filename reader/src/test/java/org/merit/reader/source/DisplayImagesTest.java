package org.merit.reader.source;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.merit.core.Seed;
import org.merit.core.image.Grid;
import org.merit.core.image.Interpolation;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.core.result.Plane;
import org.merit.reader.design.Display;
import org.merit.reader.design.Shown;

class DisplayImagesTest extends SourceFixture {
    private static Display display(Display.Mode mode, Plane plane, boolean fusion, boolean cue) {
        return new Display(mode, plane, 0, 1, "", false, Display.ColourMap.GREY, fusion, false, cue);
    }

    private static Shown volume(Volume image, @Nullable Volume ct) {
        return DisplayImages.store(
                image,
                ct,
                new Vec3(12, 23, 34),
                display(Display.Mode.VOLUME, Plane.AXIAL, ct != null, false),
                store.images());
    }

    /** Linear, so that interpolation gives it back, and different along each axis. */
    private static double ramp(Vec3 mm) {
        return mm.x() + 3 * mm.y() + 7 * mm.z();
    }

    private static Volume ramp(Grid grid, Unit unit) {
        Volume volume = Volume.zeros(grid, unit);
        for (int n = 0; n < grid.voxels(); n++) {
            int row = n / grid.nx();
            int slice = row / grid.ny();
            volume.values()[n] = (float) ramp(grid.position(n % grid.nx(), row % grid.ny(), slice));
        }
        return volume;
    }

    private static double at(Volume served, Vec3 displayMm) {
        Vec3 index = served.grid().indexOf(displayMm);
        return Interpolation.linearAt(served, index.x(), index.y(), index.z());
    }

    @Test
    void all48VoxelOrdersGiveOneFile() {
        Grid upright = Folder.GRID;
        Shown expected = volume(ramp(upright, Unit.SUV), null);
        for (int[] order : new int[][] {{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}}) {
            for (int flips = 0; flips < 8; flips++) {
                int bits = flips;
                IntFunction<Vec3> step = axis -> upright.step(order[axis]).times((bits >> axis & 1) == 0 ? 1 : -1);
                Grid grid = new Grid(
                        upright.size(order[0]),
                        upright.size(order[1]),
                        upright.size(order[2]),
                        Vec3.ZERO,
                        step.apply(0),
                        step.apply(1),
                        step.apply(2));
                assertThat(volume(ramp(grid.moved(upright.centre().minus(grid.centre())), Unit.BQ_PER_ML), null))
                        .isEqualTo(expected);
            }
        }
        assertThat(expected.focusMm()).isEqualTo(Vec3.ZERO);
        assertThat(at(folder.served(expected.image()), expected.toDisplay(new Vec3(12, 23, 34))))
                .isEqualTo(12 + 69 + 238);
    }

    @Test
    void headersTellNothingButTheGrid() {
        Grid elsewhere = Grid.aligned(6, 5, 6, new Vec3(2.0000002, 3, 3.9999998), new Vec3(-400.3, 7, 911));
        Volume odd = Folder.noise("odd", elsewhere, Unit.LABEL, 1);
        System.arraycopy(new float[] {Float.NaN, Float.NEGATIVE_INFINITY, -0f}, 0, odd.values(), 0, 3);
        byte[] one = folder.bytes(volume(ramp(Folder.GRID, Unit.SUV), null).image());
        byte[] other = folder.bytes(volume(odd, null).image());

        assertThat(other).hasSize(352 + 4 * 180).startsWith(Arrays.copyOf(one, 352));
        // The offsets are those of nifti1.h: descrip and aux_file, then the last column of srow_x, srow_y and srow_z.
        assertThat(Arrays.copyOfRange(other, 148, 252)).containsOnly(0);
        assertThat(List.of(292, 308, 324))
                .map(ByteBuffer.wrap(other).order(ByteOrder.LITTLE_ENDIAN)::getFloat)
                .containsExactly(5f, 6f, -10f);
        assertThat(Arrays.copyOfRange(other, 352, 364)).containsOnly(0);
        assertThat(odd.values()[0]).isNaN();
    }

    @Test
    void aTiltedVolumeKeepsEachValueAtItsPlace() {
        UniformRandomProvider random = new Seed(3).random();
        for (int n = 0; n < 10; n++) {
            Vec3 i = unit(Axes.each(axis -> random.nextDouble(-1, 1)));
            Vec3 j = unit(i.cross(Axes.each(axis -> random.nextDouble(-1, 1))));
            Grid grid = new Grid(
                    20,
                    18,
                    14,
                    new Vec3(5, -9, 30),
                    i.times(2),
                    j.times(2.5),
                    i.cross(j).times(-3));
            Shown shown = volume(ramp(grid, Unit.SUV), null);
            Vec3 place = grid.position(8, 10, 6);

            assertThat(at(folder.served(shown.image()), shown.toDisplay(place))).isCloseTo(ramp(place), within(1e-3));
        }
    }

    private static Vec3 unit(Vec3 vector) {
        return vector.times(1 / vector.length());
    }

    @ParameterizedTest
    @CsvSource({"AXIAL, 30, 15, 26, 34", "CORONAL, 36, 15, 23, 40", "SAGITTAL, 30, 12, 26, 40"})
    void aSliceIsAllThatIsSentAndOpensAtItsCentre(Plane plane, int voxels, double x, double y, double z) {
        Function<Boolean, Shown> slice = cue -> DisplayImages.store(
                ramp(Folder.GRID, Unit.SUV),
                null,
                new Vec3(12.3, 22.1, 35),
                display(Display.Mode.SLICE, plane, false, cue),
                store.images());
        Shown plain = slice.apply(false);
        Shown cued = slice.apply(true);

        assertThat(plain).isEqualTo(new Shown(cued.image(), null, new Vec3(x, y, z), Vec3.ZERO));
        assertThat(folder.served(plain.image()).values()).hasSize(voxels);
        assertThat(cued.toPatient(cued.focusMm())).isEqualTo(new Vec3(12, 23, 34));
        assertThat(at(folder.served(cued.image()), cued.focusMm())).isEqualTo(12 + 69 + 238);
    }

    @Test
    void theCtLiesUnderTheImageOnAGridThatIsNotItsOwn() {
        Volume image = ramp(Folder.GRID, Unit.SUV);
        Grid flipped =
                new Grid(40, 40, 9, new Vec3(35, 5, 20), new Vec3(-1, 0, 0), new Vec3(0, 1, 0), new Vec3(0, 0, 5));
        Shown shown = volume(image, ramp(flipped, Unit.HOUNSFIELD));
        Shown partial = volume(image, ramp(flipped.block(0, 0, 0, 40, 40, 5), Unit.UNKNOWN));
        String ct = Objects.requireNonNull(shown.ct());
        String partialCt = Objects.requireNonNull(partial.ct());

        assertThat(at(folder.served(ct), shown.toDisplay(new Vec3(12, 23, 34)))).isCloseTo(12 + 69 + 238, within(0.5));
        assertThat(at(folder.served(partialCt), shown.toDisplay(new Vec3(12, 23, 50))))
                .isEqualTo(-1000);
        assertThat(folder.bytes(partialCt))
                .hasSize(352 + 2 * 12 * 10 * 12)
                .startsWith(Arrays.copyOf(folder.bytes(ct), 352));
        assertThat(folder.refusal(() -> volume(image, ramp(flipped.moved(new Vec3(0, 0, 500)), Unit.HOUNSFIELD))))
                .contains("lies elsewhere");
    }

    @Test
    void anImageTooLongForABrowserIsRefused() {
        Volume strip = Volume.zeros(Grid.aligned(2049, 2, 2, new Vec3(1, 1, 1), Vec3.ZERO), Unit.SUV);
        assertThat(folder.refusal(() -> volume(strip, null))).contains("at most 2048");
    }
}
