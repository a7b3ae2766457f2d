package org.merit.workflow;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.merit.core.image.Grid;
import org.merit.core.image.Orientation;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.core.result.Picture;
import org.merit.core.result.Plane;
import org.merit.core.result.Slice;
import org.merit.io.image.LoadedImage;

/** The slices by which a user sees that an image is the right one, and the right way round. */
public final class ImageViews {
    /** The most images that a report shows. */
    static final int MOST = 12;

    /** Scanners pad a CT with values far below this. */
    private static final double AIR_HU = -1000;

    private ImageViews() {}

    /** The picture, once it is given a name and a title. */
    static BiFunction<String, String, Picture> of(LoadedImage image, ImageValues values) {
        Volume frame = image.frames().get(values.hottestFrame());
        Volume volume = upright(frame);
        Grid grid = volume.grid();
        boolean uptake = frame.unit().suvKind() != null || frame.unit() == Unit.BQ_PER_ML;
        Vec3 index = values.maxIndex();
        Vec3 at = uptake && Double.isFinite(values.max())
                ? untilted(frame).grid().position(index.x(), index.y(), index.z())
                : grid.centre();
        List<String> labels = new ArrayList<>();
        List<Slice> slices = new ArrayList<>();
        for (Plane plane : Plane.values()) {
            if (isShown(grid, plane)) {
                labels.add(plane.name().charAt(0) + plane.name().substring(1).toLowerCase(Locale.ROOT));
                slices.add(Slice.through(volume, plane, at));
            }
        }
        if (slices.size() > 1) {
            labels.add("Maximum projection");
            slices.add(Slice.maximum(volume, Plane.CORONAL));
        }
        String caption = "Through the " + (uptake ? "maximum" : "middle")
                + (image.frames().size() > 1 ? " of frame " + (values.hottestFrame() + 1) : "") + ". "
                + (!image.positioned()
                        ? "The file does not say which side is the patient's left."
                        : "The patient's left is on the right"
                                + (untilted(frame).grid().matches(frame.grid())
                                        ? "."
                                        : "; the planes are tilted with the image."));
        double[] window = window(frame.values(), values);
        if (frame.unit() == Unit.HOUNSFIELD && window[1] > AIR_HU) {
            window[0] = Math.max(window[0], AIR_HU);
        }
        String unit = frame.unit() == Unit.SUV ? "SUV" : Objects.requireNonNullElse(image.units(), "As stored");
        return (name, title) -> new Picture(
                name, title, caption, labels, List.of(new Picture.Row("", slices)), window[0], window[1], unit);
    }

    /** A volume that can be sliced, however it is turned or tilted. */
    public static Volume upright(Volume volume) {
        return Orientation.aligned(untilted(volume));
    }

    /** One slice is shown face on only. */
    public static boolean isShown(Grid grid, Plane plane) {
        Plane faceOn =
                grid.nz() == 1 ? Plane.AXIAL : grid.ny() == 1 ? Plane.CORONAL : grid.nx() == 1 ? Plane.SAGITTAL : null;
        return faceOn == null || plane == faceOn;
    }

    /** The same voxels with each axis turned onto the nearest free axis of the patient. */
    public static Volume untilted(Volume volume) {
        Grid grid = volume.grid();
        List<Vec3> free = new ArrayList<>(List.of(new Vec3(1, 0, 0), new Vec3(0, 1, 0), new Vec3(0, 0, 1)));
        Vec3[] steps = new Vec3[3];
        for (int axis = 0; axis < 3; axis++) {
            Vec3 step = grid.step(axis);
            Vec3 nearest = Collections.max(free, Comparator.comparingDouble(along -> Math.abs(along.dot(step))));
            free.remove(nearest);
            steps[axis] = nearest.times(Math.copySign(step.length(), nearest.dot(step)));
        }
        return new Volume(
                new Grid(grid.nx(), grid.ny(), grid.nz(), grid.origin(), steps[0], steps[1], steps[2]),
                volume.unit(),
                volume.values());
    }

    /** From the minimum to the 99.9th percentile of a sample, so that a bladder or an implant does not hide the body. */
    private static double[] window(float[] voxels, ImageValues values) {
        int stride = voxels.length / 50_000 | 1;
        double[] sample = IntStream.range(0, voxels.length / stride)
                .mapToDouble(n -> voxels[n * stride])
                .filter(value -> Double.isFinite(value) && value > values.min())
                .sorted()
                .toArray();
        return Double.isNaN(values.min())
                ? new double[] {0, 1}
                : new double[] {values.min(), sample.length == 0 ? values.max() : sample[(int) (0.999 * sample.length)]
                };
    }
}
