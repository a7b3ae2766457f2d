package org.merit.workflow.lesion;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.merit.core.image.Grid;
import org.merit.core.image.Mask;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.core.result.Picture;
import org.merit.core.result.Plane;
import org.merit.core.result.Slice;
import org.merit.io.image.LoadedImage;
import org.merit.measure.shape.Blocks;
import org.merit.measure.shape.Voxels;

/** Outlines on their image, a row for each, in the three slices where the first is largest. */
public record OutlinePicture(
        String title, List<Plane> planes, List<Picture.Row> rows, double low, double high, String unit) {
    private static final double SURROUNDINGS_MM = 25;

    public static OutlinePicture of(String title, LoadedImage image, List<Mask> masks) {
        List<Grid> parts = masks.stream().map(mask -> mask.inside().grid()).toList();
        Grid block = Blocks.around(parts, SURROUNDINGS_MM, image.grid());
        // A tilted image is shown in its own planes, so that the voxels drawn are the voxels measured.
        Grid page = Grid.aligned(block.nx(), block.ny(), block.nz(), block.spacingMm(), Vec3.ZERO);
        Function<Volume, Volume> onPage = volume ->
                new Volume(page, volume.unit(), Blocks.cut(volume, block).values());
        Volume patch = onPage.apply(image.volume());
        Volume first = onPage.apply(masks.get(0).inside());
        Vec3 through = page.position(fullestLayer(first, 0), fullestLayer(first, 1), fullestLayer(first, 2));
        List<Plane> flat = IntStream.range(0, 3)
                .filter(axis -> page.size(axis) == 1)
                .mapToObj(List.of(Plane.SAGITTAL, Plane.CORONAL, Plane.AXIAL)::get)
                .toList();
        List<Plane> planes = flat.isEmpty() ? List.of(Plane.values()) : flat;
        double sideMm = IntStream.range(0, 3)
                .filter(axis -> page.size(axis) > 1)
                .mapToDouble(axis -> page.size(axis) * page.spacingMm(axis))
                .reduce(page.spacingMm(0), Math::max);
        List<Picture.Row> rows = new ArrayList<>();
        for (Mask mask : masks) {
            Volume outline = onPage.apply(mask.inside());
            rows.add(new Picture.Row(
                    masks.size() == 1 ? "" : mask.label(),
                    planes.stream()
                            .map(plane -> Slice.through(patch, plane, through)
                                    .outlined(Slice.through(outline, plane, through))
                                    .cropped(page.centre(), sideMm, sideMm))
                            .toList()));
        }
        float[] values = patch.values();
        double low = IntStream.range(0, values.length)
                .mapToDouble(i -> values[i])
                .filter(Double::isFinite)
                .min()
                .orElse(0);
        double high = Voxels.marked(Voxels.inside(first))
                .mapToDouble(i -> values[i])
                .filter(Double::isFinite)
                .reduce(low, Math::max);
        return image.suv() == null
                ? new OutlinePicture(
                        title, planes, rows, low, high, Objects.requireNonNullElse(image.units(), "As stored"))
                : new OutlinePicture(title, planes, rows, 0, Math.max(0, high), "SUV");
    }

    public Picture numbered(int number) {
        List<String> names = planes.stream()
                .map(plane -> plane.name().charAt(0) + plane.name().substring(1).toLowerCase(Locale.ROOT))
                .toList();
        return new Picture(
                "outline-" + number, title, "The slices in which the region is largest.", names, rows, low, high, unit);
    }

    private static double fullestLayer(Volume mask, int axis) {
        int[] counts = new int[mask.grid().size(axis)];
        Voxels.marked(Voxels.inside(mask)).forEach(voxel -> counts[Voxels.coordinate(mask.grid(), voxel, axis)]++);
        int most = Arrays.stream(counts).max().orElseThrow();
        int[] fullest = IntStream.range(0, counts.length)
                .filter(layer -> counts[layer] == most)
                .toArray();
        return fullest[fullest.length / 2];
    }
}
