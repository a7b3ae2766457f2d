package org.merit.io.mask;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.merit.io.mask.MadeMasks.GRID;
import static org.merit.io.mask.MadeMasks.segmentation;
import static org.merit.io.mask.MadeMasks.voxels;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.merit.core.Workers;
import org.merit.core.image.Mask;
import org.merit.io.dicom.DatasetBuilder;
import org.merit.io.dicom.Tag;
import org.merit.io.mask.MadeMasks.Frame;

class SegmentationTest {
    private final List<String> warnings = new ArrayList<>();

    @TempDir
    Path folder;

    @Test
    void framesArePlacedByTheirOwnPositionsAndSegmentsMayOverlap() {
        List<Frame> frames = List.of(frame(2, 4, 5, 7.03), frame(1, 4, 5, 7.03), frame(1, 8, 2, 0.98));
        List<Mask> masks = read(
                segmentation("BINARY", frames, 0, 1, 0, 0, 0, 1, 0, 1, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0), MaskOptions.NONE);
        assertThat(masks).extracting(Mask::label).containsExactly("a", "b");
        assertThat(voxels(masks.get(0))).containsExactly("8,3,1", "5,5,7");
        assertThat(voxels(masks.get(1))).containsExactly("5,5,7", "6,6,7");
        assertThat(warnings).isEmpty();
    }

    @Test
    void fractionsAreOfTheStatedMaximumAndNeedAThreshold() {
        DatasetBuilder file = segmentation("FRACTIONAL", List.of(frame(1, 0, 0, 0)), 99, 100, 200, 0, 0, 0);
        assertThatThrownBy(() -> read(file, MaskOptions.NONE)).hasMessageContaining("--mask-threshold");
        assertThat(voxels(read(file, new MaskOptions(List.of("a"), false, 0.5)).get(0)))
                .containsExactly("1,0,0", "2,0,0");
        DatasetBuilder whole = segmentation("FRACTIONAL", List.of(frame(1, 0, 0, 0)), 0, 0, 200, 0, 0, 0);
        assertThat(voxels(read(whole, MaskOptions.NONE).get(0))).containsExactly("2,0,0");
    }

    @Test
    void aLabelMapHoldsSegmentNumbers() {
        List<Mask> masks =
                read(segmentation("LABELMAP", List.of(frame(1, 0, 0, 2)), 2, 0, 1, 0, 2, 0), MaskOptions.NONE);
        assertThat(masks).map(MadeMasks::voxels).containsExactly(List.of("2,0,2"), List.of("0,0,2", "1,1,2"));
    }

    @Test
    void finerSlicesAreResampledOnlyOnRequest() {
        List<Frame> frames = List.of(frame(1, 0, 0, 0.7), frame(1, 0, 0, 1.1), frame(1, 0, 0, 1.5));
        DatasetBuilder file = segmentation("BINARY", frames, 1, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0);
        assertThatThrownBy(() -> read(file, MaskOptions.NONE)).hasMessageContaining("--resample-mask");
        assertThat(voxels(read(file, new MaskOptions(List.of("a"), true, null)).get(0)))
                .containsExactly("1,0,1");
    }

    @Test
    void anotherFrameOfReferenceAndUnlistedSegmentsAreRefused() {
        DatasetBuilder file = segmentation("BINARY", List.of(frame(3, 0, 0, 0)), 1, 0, 0, 0, 0, 0);
        assertThatThrownBy(() -> read(file, MaskOptions.NONE)).hasMessageContaining("not listed");
        assertThatThrownBy(() -> read(file.put(Tag.FRAME_OF_REFERENCE_UID, "9.9"), MaskOptions.NONE))
                .hasMessageContaining("FrameOfReferenceUID");
    }

    private static Frame frame(int segment, double i, double j, double k) {
        return new Frame(segment, GRID.position(i, j, k));
    }

    private List<Mask> read(DatasetBuilder file, MaskOptions options) {
        return Masks.read(MadeMasks.save(file, folder), MadeMasks.image(GRID), options, Workers.ONE, warnings::add);
    }
}
