package org.merit.io.mask;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.merit.io.mask.MadeMasks.GRID;
import static org.merit.io.mask.MadeMasks.voxels;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.merit.core.InputException;
import org.merit.core.Workers;
import org.merit.core.image.Cropping;
import org.merit.core.image.Grid;
import org.merit.core.image.Mask;
import org.merit.core.image.Orientation;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.io.image.ImageFiles;

class LabelImageTest {
    private static final MaskOptions RESAMPLE = new MaskOptions(List.of(), true, null);

    private final List<String> warnings = new ArrayList<>();

    @TempDir
    Path folder;

    @Test
    void flipsSwapsAndCropsAreUndoneExactly() {
        Random random = new Random(4);
        for (int round = 0; round < 30; round++) {
            Volume block = Volume.zeros(GRID.block(3, 5, 2, 7, 4, 6), Unit.LABEL);
            for (int n = 0; n < block.values().length; n++) {
                block.values()[n] = random.nextInt(3) * 7;
            }
            Grid image = MadeMasks.shuffled(GRID, random);
            List<Mask> masks =
                    read(Orientation.reorder(block, MadeMasks.shuffled(block.grid(), random)), image, MaskOptions.NONE);
            assertThat(masks).extracting(Mask::label).containsExactly("7", "14");
            float[] found = Orientation.reorder(masks.get(1).on(image), GRID).values();
            float[] expected = Cropping.to(block, GRID).values();
            assertThat(IntStream.range(0, found.length).filter(n -> (found[n] == 1) != (expected[n] == 14)))
                    .isEmpty();
        }
        assertThat(warnings).isEmpty();
    }

    @Test
    void anOriginThatDiffersByRoundingIsTheSame() {
        Mask mask = read(
                        filled(GRID.block(2, 3, 4, 1, 1, 1).moved(new Vec3(1e-5, -1e-5, 1e-3)), 1),
                        GRID,
                        MaskOptions.NONE)
                .get(0);
        assertThat(voxels(mask)).containsExactly("2,3,4");
        assertThat(warnings).isEmpty();
    }

    @Test
    void aMaskOfTheSameShapeThatLostItsPositionIsRefusedEvenWithResampling() {
        Volume elsewhere = filled(GRID.moved(GRID.origin().times(-1)), 1);
        assertThatThrownBy(() -> read(elsewhere, GRID, RESAMPLE))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("mask.nii", "does not overlap");
    }

    @Test
    void anotherGridIsResampledOnlyOnRequestAndThenReported() {
        // Covers x from -7.4 to -3.4 mm, y from 32 to 34 and z from 103 to 105.
        Volume fine = filled(Grid.aligned(4, 2, 2, new Vec3(1, 1, 1), new Vec3(-6.9, 32.5, 103.5)), 1);
        assertThatThrownBy(() -> read(fine, GRID, MaskOptions.NONE)).hasMessageContaining("--resample-mask");
        assertThatThrownBy(() -> read(filled(GRID.moved(new Vec3(0.1, 0, 0)), 1), GRID, MaskOptions.NONE))
                .hasMessageContaining("--resample-mask");
        assertThat(voxels(read(fine, GRID, RESAMPLE).get(0))).containsExactly("2,1,1", "3,1,1");
        assertThat(warnings).singleElement().asString().contains("resampled by nearest neighbour");
    }

    @Test
    void aRegionThatIsCutSaysSo() {
        assertThat(voxels(read(filled(GRID.block(0, 0, -2, 1, 1, 3), 1), GRID, MaskOptions.NONE)
                        .get(0)))
                .containsExactly("0,0,0");
        assertThat(warnings).singleElement().asString().contains("reaches beyond");
    }

    @Test
    void fractionsNeedAThreshold() {
        Volume shares = new Volume(GRID.block(0, 0, 0, 4, 1, 1), Unit.FRACTION, new float[] {0.2f, 0.7f, Float.NaN, 1});
        assertThatThrownBy(() -> read(shares, GRID, MaskOptions.NONE)).hasMessageContaining("--mask-threshold");
        assertThat(voxels(read(shares, GRID, new MaskOptions(List.of(), false, 0.7))
                        .get(0)))
                .containsExactly("1,0,0", "3,0,0");
    }

    @Test
    void emptyMasksUnknownLabelsAndScansAreRefused() {
        assertThatThrownBy(() -> read(filled(GRID, 0), GRID, MaskOptions.NONE)).hasMessageContaining("no voxels");
        assertThatThrownBy(() -> read(filled(GRID, 3), GRID, new MaskOptions(List.of("2"), false, null)))
                .hasMessageContaining("no region '2'. It has: 3.");
        assertThatThrownBy(() -> read(filled(GRID, -1000), GRID, MaskOptions.NONE))
                .hasMessageContaining("not the image");
        Volume counts = filled(GRID, 0);
        IntStream.range(0, GRID.voxels()).forEach(n -> counts.values()[n] = n);
        assertThatThrownBy(() -> read(counts, GRID, MaskOptions.NONE)).hasMessageContaining("at most 4096 regions");
    }

    private static Volume filled(Grid grid, float value) {
        Volume volume = Volume.zeros(grid, Unit.LABEL);
        Arrays.fill(volume.values(), value);
        return volume;
    }

    private List<Mask> read(Volume labels, Grid image, MaskOptions options) {
        Path file = folder.resolve("mask.nii");
        ImageFiles.write(labels, file);
        return Masks.read(file, MadeMasks.image(image), options, Workers.ONE, warnings::add);
    }
}
