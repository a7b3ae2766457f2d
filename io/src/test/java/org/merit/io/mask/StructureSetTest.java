package org.merit.io.mask;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.merit.io.mask.MadeMasks.FRAME;
import static org.merit.io.mask.MadeMasks.GRID;
import static org.merit.io.mask.MadeMasks.contour;
import static org.merit.io.mask.MadeMasks.rectangle;
import static org.merit.io.mask.MadeMasks.structures;
import static org.merit.io.mask.MadeMasks.voxels;

import java.awt.geom.Path2D;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.merit.core.InputException;
import org.merit.core.Workers;
import org.merit.core.image.Grid;
import org.merit.core.image.Mask;
import org.merit.core.image.Vec3;
import org.merit.io.InputFiles;
import org.merit.io.dicom.DatasetBuilder;

class StructureSetTest {
    private final List<String> warnings = new ArrayList<>();

    @TempDir
    Path folder;

    @Test
    void aRingKeepsItsHoleAndAnIslandInIt() {
        Mask ring = one(List.of(
                rectangle(1.5, 8.5, 1.5, 8.5, 3), rectangle(2.5, 7.5, 2.5, 7.5, 3), rectangle(4.5, 5.5, 4.5, 5.5, 3)));
        assertThat(voxels(ring)).hasSize(49 - 25 + 1).contains("2,2,3", "5,5,3").doesNotContain("3,3,3");
        assertThat(warnings).isEmpty();
    }

    @Test
    void randomPolygonsAreFilledAsJava2dFillsThemInAnyVoxelOrder() {
        Random random = new Random(7);
        for (int round = 0; round < 40; round++) {
            Path2D shape = new Path2D.Double(Path2D.WIND_EVEN_ODD);
            List<Vec3> points = new ArrayList<>();
            for (int n = 0; n < 9; n++) {
                Vec3 point = GRID.position(random.nextDouble(-5, 26), random.nextDouble(-5, 22), 5);
                if (n == 0) {
                    shape.moveTo(point.x(), point.y());
                } else {
                    shape.lineTo(point.x(), point.y());
                }
                points.add(point);
            }
            Grid image = MadeMasks.shuffled(GRID, random);
            Mask mask = read(
                            structures(FRAME, List.of(List.of(contour("CLOSED_PLANAR", points)))),
                            image,
                            MaskOptions.NONE)
                    .get(0);
            float[] found = mask.on(image).values();
            assertThat(IntStream.range(0, found.length).filter(n -> {
                        Vec3 at = MadeMasks.position(image, n);
                        return (found[n] == 1) != (at.z() == 120 && shape.contains(at.x(), at.y()));
                    }))
                    .isEmpty();
        }
    }

    @Test
    void edgesThroughCentresGiveTheSameVoxelsInAnyOrder() {
        DatasetBuilder file = structures(FRAME, List.of(List.of(rectangle(2, 4, 6, 7, 1))));
        Random random = new Random(2);
        for (int round = 0; round < 12; round++) {
            assertThat(voxels(read(file, MadeMasks.shuffled(GRID, random), MaskOptions.NONE)
                            .get(0)))
                    .containsExactlyInAnyOrder("2,6,1", "3,6,1");
        }
    }

    @Test
    void namesFollowNumbersAndPointsAreSkipped() {
        DatasetBuilder file = structures(
                FRAME, List.of(List.of(spot(1)), List.of(contour("POINT", List.of(GRID.centre()))), List.of(spot(7))));
        List<Mask> masks = read(file, GRID, MaskOptions.NONE);
        assertThat(masks).extracting(Mask::label).containsExactly("roi 1", "roi 3");
        assertThat(voxels(masks.get(1))).containsExactly("1,1,7");
        assertThat(String.join("\n", warnings)).contains("skipped: 1 in roi 2", "Left out");
        for (String label : List.of("ROI 3", "3")) {
            assertThat(read(file, GRID, new MaskOptions(List.of(label), false, null)))
                    .extracting(Mask::label)
                    .containsExactly("roi 3");
        }
    }

    @Test
    void contoursOfAFinerCtDoNotCancelEachOther() {
        // Planes 1 mm apart from slice 1.6 on, each a voxel longer than the last.
        Mask mask = one(IntStream.range(0, 12)
                .mapToObj(n -> rectangle(0.5, 1.5 + n, 0.5, 1.5, 1.6 + n / 4.0))
                .toList());
        // Slices 2, 3 and 4 are nearest to the planes 2, 6 and 10.
        assertThat(voxels(mask).stream()
                        .collect(Collectors.groupingBy(voxel -> voxel.split(",", 3)[2], Collectors.counting())))
                .isEqualTo(Map.of("2", 3L, "3", 7L, "4", 11L));
        assertThat(warnings).singleElement().asString().contains("1 mm apart", "resampled");
    }

    @Test
    void contoursOfACoarserCtLeaveNoEmptySlicesButSeparateSpotsStayApart() {
        assertThat(voxels(one(List.of(spot(1.2), spot(2.7), spot(4.2), spot(8.7)))))
                .containsExactly("1,1,1", "1,1,2", "1,1,3", "1,1,4", "1,1,8", "1,1,9");
        assertThat(voxels(one(List.of(spot(1), spot(3.05))))).containsExactly("1,1,1", "1,1,3");
    }

    @Test
    void aRepeatedContourDoesNotEmptyItsSlice() {
        assertThat(voxels(one(List.of(spot(1), spot(2), spot(3), spot(2))))).containsExactly("1,1,1", "1,1,2", "1,1,3");
        assertThat(warnings).singleElement().asString().contains("counted once: 1 in roi 1");
    }

    @Test
    void skippedSlicesAreNamedButTwoBodiesAreNot() {
        one(List.of(spot(1), spot(2), spot(6), spot(7)));
        assertThat(warnings).isEmpty();
        assertThat(voxels(one(List.of(spot(0), spot(1), spot(3), spot(5), spot(7)))))
                .hasSize(5);
        assertThat(warnings).singleElement().asString().contains("roi 1 skip slices");
    }

    @Test
    void tiltedContoursAreResampledOnRequest() {
        Vec3 across = new Vec3(0.8, 0, 0.6);
        Vec3 normal = new Vec3(-0.6, 0, 0.8);
        Vec3 down = new Vec3(0, 1, 0);
        List<DatasetBuilder> box = new ArrayList<>();
        for (int n = -5; n <= 5; n++) {
            Vec3 middle = GRID.centre().plus(normal.times(2 * n));
            box.add(contour(
                    "CLOSED_PLANAR",
                    Stream.of(new int[] {-1, -1}, new int[] {1, -1}, new int[] {1, 1}, new int[] {-1, 1})
                            .map(side -> middle.plus(across.times(12 * side[0])).plus(down.times(13.5 * side[1])))
                            .toList()));
        }
        DatasetBuilder file = structures(FRAME, List.of(box));
        assertThatThrownBy(() -> read(file, GRID, MaskOptions.NONE)).hasMessageContaining("--resample-mask");
        Mask mask = read(file, GRID, new MaskOptions(List.of(), true, null)).get(0);
        // A coronal section holds 66 voxel centres, give or take those along its edge.
        assertThat(mask.inside().sum() * GRID.voxelMl()).isCloseTo(24 * 27 * 22 / 1000.0, withinPercentage(8));
    }

    @Test
    void anotherFrameOfReferenceAndNoOverlapAreRefused() {
        assertThatThrownBy(() -> read(structures("1.2.4", List.of(List.of(spot(1)))), GRID, MaskOptions.NONE))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("mask.dcm", "FrameOfReferenceUID", "1.2.4");
        assertThatThrownBy(() -> one(List.of(spot(-3)))).hasMessageContaining("no voxels in the image for: roi 1");
    }

    @Test
    void aFolderStandsForItsOnlyMask() {
        DatasetBuilder file = structures(FRAME, List.of(List.of(spot(1))));
        Path saved = MadeMasks.save(file, folder.resolve("RS"));
        assertThat(Masks.read(folder, MadeMasks.image(GRID), MaskOptions.NONE, Workers.ONE, warnings::add))
                .hasSize(1);
        assertThat(Masks.inputs(folder)).containsExactly(InputFiles.describe(saved));
        MadeMasks.save(file, folder);
        assertThatThrownBy(() -> Masks.inputs(folder)).hasMessageContaining("several masks");
    }

    private static DatasetBuilder spot(double k) {
        return rectangle(0.5, 1.5, 0.5, 1.5, k);
    }

    private Mask one(List<DatasetBuilder> contours) {
        return read(structures(FRAME, List.of(contours)), GRID, MaskOptions.NONE)
                .get(0);
    }

    private List<Mask> read(DatasetBuilder file, Grid image, MaskOptions options) {
        return Masks.read(MadeMasks.save(file, folder), MadeMasks.image(image), options, Workers.ONE, warnings::add);
    }
}
