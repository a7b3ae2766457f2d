package org.merit.io.mask;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.merit.core.image.Grid;
import org.merit.core.image.Mask;
import org.merit.core.image.SuvKind;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.io.OutputFiles;
import org.merit.io.dicom.DatasetBuilder;
import org.merit.io.dicom.Tag;
import org.merit.io.image.LoadedImage;

/** Small masks of each kind, and the image that they belong to. */
final class MadeMasks {
    static final String FRAME = "1.2.3";
    static final Grid GRID = Grid.aligned(21, 17, 12, new Vec3(2, 3, 4), new Vec3(-10, 30, 100));

    private MadeMasks() {}

    static LoadedImage image(Grid grid) {
        return new LoadedImage(
                "image",
                List.of(Volume.zeros(grid, Unit.SUV)),
                "suv",
                SuvKind.BODY_WEIGHT,
                null,
                Map.of(),
                true,
                FRAME,
                List.of(),
                List.of());
    }

    /** A rectangle in a slice of {@link #GRID}, with its sides at fractional voxel indices. */
    static DatasetBuilder rectangle(double fromI, double toI, double fromJ, double toJ, double k) {
        return contour(
                "CLOSED_PLANAR",
                List.of(
                        GRID.position(fromI, fromJ, k),
                        GRID.position(toI, fromJ, k),
                        GRID.position(toI, toJ, k),
                        GRID.position(fromI, toJ, k)));
    }

    static DatasetBuilder contour(String type, List<Vec3> points) {
        return new DatasetBuilder()
                .put(StructureSet.CONTOUR_TYPE, type)
                .put(StructureSet.POINT_COUNT, points.size())
                .put(
                        StructureSet.CONTOUR_DATA,
                        points.stream()
                                .flatMapToDouble(p -> DoubleStream.of(p.x(), p.y(), p.z()))
                                .toArray());
    }

    /** Regions named "roi 1", "roi 2" and so on, whose contours are stored in the opposite order. */
    static DatasetBuilder structures(String frame, List<List<DatasetBuilder>> regions) {
        List<DatasetBuilder> names = new ArrayList<>();
        List<DatasetBuilder> contours = new ArrayList<>();
        for (int n = 1; n <= regions.size(); n++) {
            names.add(new DatasetBuilder()
                    .put(StructureSet.ROI_NUMBER, n)
                    .put(StructureSet.ROI_FRAME, frame)
                    .put(StructureSet.ROI_NAME, "roi " + n));
            contours.add(
                    0,
                    new DatasetBuilder()
                            .put(StructureSet.REFERENCED_ROI, n)
                            .put(StructureSet.CONTOURS, regions.get(n - 1)));
        }
        return new DatasetBuilder()
                .put(Tag.MODALITY, "RTSTRUCT")
                .put(StructureSet.ROIS, names)
                .put(StructureSet.ROI_CONTOURS, contours);
    }

    /** A frame of 3 x 2 pixels. */
    record Frame(int segment, Vec3 position) {}

    /** Two segments, "a" and "b", in 8-bit frames with the pixels of {@link #GRID}. */
    static DatasetBuilder segmentation(String type, List<Frame> frames, int... pixels) {
        byte[] bytes = new byte[pixels.length];
        IntStream.range(0, bytes.length).forEach(n -> bytes[n] = (byte) pixels[n]);
        DatasetBuilder shared = new DatasetBuilder()
                .put(
                        Tag.PLANE_ORIENTATION_SEQUENCE,
                        List.of(new DatasetBuilder().put(Tag.IMAGE_ORIENTATION_PATIENT, 1, 0, 0, 0, 1, 0)))
                .put(Tag.PIXEL_MEASURES_SEQUENCE, List.of(new DatasetBuilder().put(Tag.PIXEL_SPACING, 3, 2)));
        return new DatasetBuilder()
                .put(Tag.MODALITY, "SEG")
                .put(Tag.FRAME_OF_REFERENCE_UID, FRAME)
                .put(Tag.COLUMNS, 3)
                .put(Tag.ROWS, 2)
                .put(Tag.NUMBER_OF_FRAMES, frames.size())
                .put(Tag.BITS_ALLOCATED, 8)
                .put(Segmentation.TYPE, type)
                .put(Segmentation.FULL, 200)
                .put(Segmentation.SEGMENTS, List.of(segment(1, "a"), segment(2, "b")))
                .put(Tag.SHARED_FUNCTIONAL_GROUPS_SEQUENCE, List.of(shared))
                .put(
                        Tag.PER_FRAME_FUNCTIONAL_GROUPS_SEQUENCE,
                        frames.stream().map(MadeMasks::groups).toList())
                .put(Tag.PIXEL_DATA, bytes);
    }

    static Path save(DatasetBuilder dataset, Path folder) {
        Path file = folder.resolve("mask.dcm");
        OutputFiles.write(file, out -> out.write(dataset.encodeFile()));
        return file;
    }

    /** The indices in {@link #GRID} of a mask's voxels, such as "3,4,0". */
    static List<String> voxels(Mask mask) {
        Grid block = mask.inside().grid();
        return IntStream.range(0, block.voxels())
                .filter(n -> mask.inside().values()[n] == 1)
                .mapToObj(n -> GRID.indexOf(position(block, n)))
                .map(at -> Math.round(at.x()) + "," + Math.round(at.y()) + "," + Math.round(at.z()))
                .toList();
    }

    static Vec3 position(Grid grid, int voxel) {
        int j = voxel / grid.nx() % grid.ny();
        int k = voxel / grid.nx() / grid.ny();
        return grid.position(voxel % grid.nx(), j, k);
    }

    /** The voxels of a grid with its axes shuffled and flipped. */
    static Grid shuffled(Grid grid, Random random) {
        List<Integer> axes = new ArrayList<>(List.of(0, 1, 2));
        Collections.shuffle(axes, random);
        Vec3 origin = grid.origin();
        List<Vec3> steps = new ArrayList<>();
        for (int axis : axes) {
            boolean flip = random.nextBoolean();
            origin = flip ? origin.plus(grid.step(axis).times(grid.size(axis) - 1)) : origin;
            steps.add(grid.step(axis).times(flip ? -1 : 1));
        }
        return new Grid(
                grid.size(axes.get(0)),
                grid.size(axes.get(1)),
                grid.size(axes.get(2)),
                origin,
                steps.get(0),
                steps.get(1),
                steps.get(2));
    }

    private static DatasetBuilder segment(int number, String label) {
        return new DatasetBuilder().put(Segmentation.NUMBER, number).put(Segmentation.LABEL, label);
    }

    private static DatasetBuilder groups(Frame frame) {
        Vec3 at = frame.position();
        return new DatasetBuilder()
                .put(
                        Tag.PLANE_POSITION_SEQUENCE,
                        List.of(new DatasetBuilder().put(Tag.IMAGE_POSITION_PATIENT, at.x(), at.y(), at.z())))
                .put(
                        Segmentation.IDENTIFICATION,
                        List.of(new DatasetBuilder().put(Segmentation.REFERENCED_NUMBER, frame.segment())));
    }
}
