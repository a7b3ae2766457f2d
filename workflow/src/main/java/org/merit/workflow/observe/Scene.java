package org.merit.workflow.observe;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Workers;
import org.merit.core.image.Grid;
import org.merit.core.image.Mask;
import org.merit.core.image.Orientation;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.core.result.Result;
import org.merit.io.image.LoadedImage;
import org.merit.io.mask.MaskOptions;
import org.merit.io.mask.Masks;
import org.merit.workflow.comparison.Prose;

/** An image while it is open, and the places and search masks of its cases. It stays on one thread. */
final class Scene {
    private final LoadedImage image;
    private final Consumer<Result.Input> inputs;
    private final Consumer<String> warnings;
    private final IdentityHashMap<Volume, Volume> aligned = new IdentityHashMap<>();

    Scene(LoadedImage image, Consumer<Result.Input> inputs, Consumer<String> warnings) {
        this.image = image;
        this.inputs = inputs;
        this.warnings = warnings;
    }

    /** A case's frame, with its axes along the patient's. */
    Volume volume(Sample sample) {
        Integer frame = sample.first().frame();
        if (frame != null && frame > image.frames().size()) {
            throw new InputException(image.series() + " has "
                    + Prose.count(image.frames().size(), "frame") + ", so there is no frame " + frame + ".");
        }
        return aligned.computeIfAbsent(
                frame == null ? image.volume() : image.frames().get(frame - 1), Orientation::aligned);
    }

    /** A position for each row. */
    List<Vec3> placesMm(Sample sample) {
        List<Vec3> places = sample.rows().stream()
                .map(row -> row.place().positionMm(image.grid()))
                .toList();
        for (Vec3 place : places) {
            Vec3 index = image.grid().indexOf(place);
            if (IntStream.range(0, 3)
                    .anyMatch(axis -> !(index.get(axis) > -0.501
                            && index.get(axis) < image.grid().size(axis) - 0.499))) {
                throw new InputException("its position is outside " + image.series() + ", which has "
                        + image.grid().describe() + ". Give it in LPS millimetres, or in voxels from 0.");
            }
        }
        return places;
    }

    /** Equal for cases that show an observer the same thing, even from copies of a file. */
    List<?> sight(Sample sample, ObserveSettings settings) {
        return Arrays.asList(
                image.inputs().stream()
                        .map(Result.Input::sha256)
                        .collect(Collectors.joining())
                        .intern(),
                sample.method(),
                sample.first().image().series(),
                sample.first().frame(),
                settings.searches() ? sample.first().mask() : null,
                settings.searches() && settings.searchMm() == null ? null : placesMm(sample));
    }

    /** Where marks may lie, aligned: all regions of the case's mask, or the whole image, cut to any box about its place. */
    Volume searchMask(Sample sample, @Nullable Double searchMm) {
        ObserveSettings.refuseIf(
                searchMm != null && sample.rows().size() > 1,
                "it has several lesions, so that --search-mm has no centre. Use a mask instead.");
        Grid block = searchMm == null
                ? image.grid()
                : around(image.grid(), placesMm(sample).get(0), axis -> searchMm / 2);
        Volume inside = Volume.zeros(block, image.frames().get(0).unit());
        float[] values = inside.values();
        Path file = sample.first().mask();
        if (file == null) {
            Arrays.fill(values, 1);
        } else {
            for (Mask mask : Masks.read(file, image, MaskOptions.NONE, Workers.ONE, warnings)) {
                float[] region = mask.on(block).values();
                for (int v = 0; v < values.length; v++) {
                    values[v] = Math.max(values[v], region[v]);
                }
            }
            Masks.inputs(file).forEach(inputs);
            ObserveSettings.refuseIf(
                    inside.sum() == 0, file + " has no voxel within --search-mm of the case's position. Check both.");
        }
        return Orientation.aligned(inside);
    }

    /** The block of a grid's voxels that are within reach of a place in it along each axis; at least the nearest. */
    static Grid around(Grid grid, Vec3 placeMm, IntToDoubleFunction reachMm) {
        Vec3 index = grid.indexOf(placeMm);
        int[] from = new int[3];
        int[] size = new int[3];
        for (int axis = 0; axis < 3; axis++) {
            double half = Math.max(0.502, reachMm.applyAsDouble(axis) / grid.spacingMm(axis));
            from[axis] = (int) Math.max(0, Math.ceil(index.get(axis) - half));
            size[axis] = (int) Math.min(grid.size(axis) - 1, Math.floor(index.get(axis) + half)) - from[axis] + 1;
        }
        return grid.block(from[0], from[1], from[2], size[0], size[1], size[2]);
    }

    static Vec3 position(Grid grid, int voxel) {
        int row = voxel / grid.nx();
        int slice = row / grid.ny();
        return grid.position(voxel % grid.nx(), row % grid.ny(), slice);
    }
}
