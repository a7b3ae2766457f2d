package org.merit.workflow;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.merit.core.Workers;
import org.merit.core.image.Grid;
import org.merit.core.image.Interpolation;
import org.merit.core.image.Smoothing;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.core.result.NamedTable;
import org.merit.core.result.Picture;
import org.merit.core.result.Plane;
import org.merit.core.result.Result;
import org.merit.core.result.Slice;
import org.merit.core.result.Table;
import org.merit.measure.registration.Alignment;
import org.merit.measure.registration.Rigid;
import org.merit.measure.registration.Window;

/** The words, tables and pictures of a registration. */
final class RegistrationReport {
    private static final int MAX_PIXELS_ACROSS = 400;
    private static final List<Plane> PLANES = List.of(Plane.SAGITTAL, Plane.CORONAL, Plane.AXIAL);

    private RegistrationReport() {}

    static void add(Alignment alignment, Volume moving, Volume fixed, Result.Builder result) {
        Rigid motion = alignment.motion();
        Vec3 centre = moving.grid().centre();
        Vec3 shift = motion.apply(centre).minus(centre);
        Vec3 degrees = motion.degrees();
        List<String> doubts = alignment.doubts();
        if (!doubts.isEmpty()) {
            String text = "The registration has probably failed: " + String.join("; ", doubts) + ".";
            result.answer("Do not use this result unseen: the registration has probably failed.");
            result.warning(
                    text + " Check that both scans show one patient in one pose, and look at the pictures of --out.");
        }
        result.answer(String.format(
                Locale.ROOT,
                "The moving scan was shifted by %.1f mm and turned by %.1f degrees. Its similarity to the fixed scan went"
                        + " from %.2f to %.2f.",
                shift.length(),
                motion.angleDegrees(),
                alignment.similarityBefore(),
                alignment.similarity()));
        result.add(picture(moving, fixed, motion));
        result.table(
                "transform",
                "Motion",
                "The moving scan is turned about x, then y, then z through its centre, and then shifted. Axes are LPS: x to"
                        + " the patient's left, y to the back, z to the head.",
                Table.withColumns("axis", "rotation_deg", "shift_mm", "centre_mm")
                        .row("x", degrees.x(), shift.x(), centre.x())
                        .row("y", degrees.y(), shift.y(), centre.y())
                        .row("z", degrees.z(), shift.z(), centre.z())
                        .build(),
                NamedTable.Shown.SUMMARY);
        Table.Builder matrix = Table.withColumns("axis", "x", "y", "z", "offset_mm");
        for (int axis = 0; axis < 3; axis++) {
            matrix.row(
                    "xyz".substring(axis, axis + 1),
                    motion.x().get(axis),
                    motion.y().get(axis),
                    motion.z().get(axis),
                    motion.offsetMm().get(axis));
        }
        result.table(
                "matrix",
                "The same as a matrix",
                "Each row gives one coordinate in the fixed scan from x, y and z in the moving scan.",
                matrix.build(),
                NamedTable.Shown.REPORT);
        result.table(
                "fit",
                "How well it fits",
                "Similarity is normalised mutual information, from 0 to 1. Overlap is the share of the smaller scan's body"
                        + " within the other. Halves is the furthest that half of the body moves on when registered alone.",
                Table.withColumns("similarity_before", "similarity_after", "overlap", "halves_mm", "probably_failed")
                        .row(
                                alignment.similarityBefore(),
                                alignment.similarity(),
                                alignment.overlap(),
                                alignment.halvesMm(),
                                !doubts.isEmpty())
                        .build(),
                NamedTable.Shown.REPORT);
    }

    private static Picture picture(Volume moving, Volume fixed, Rigid motion) {
        Window movingWindow = Window.of(moving);
        Window fixedWindow = Window.of(fixed);
        Volume moved = motion.apply(moving);
        Grid shared = Objects.requireNonNullElse(Interpolation.overlap(moved.grid(), fixed.grid()), fixed.grid());
        List<Slice> own = new ArrayList<>();
        List<Slice> before = new ArrayList<>();
        List<Slice> after = new ArrayList<>();
        for (int depth = 2; depth >= 0; depth--) {
            Grid sheet = sheet(fixed.grid(), shared.centre(), depth);
            Plane plane = PLANES.get(depth);
            Volume reference = section(fixed, fixedWindow, sheet);
            Slice edge = Slice.maximum(edge(reference), plane);
            own.add(Slice.maximum(reference, plane).outlined(edge));
            before.add(
                    Slice.maximum(section(moving, movingWindow, sheet), plane).outlined(edge));
            after.add(Slice.maximum(section(moved, movingWindow, sheet), plane).outlined(edge));
        }
        return new Picture(
                "registration",
                "Before and after",
                "The outline is the fixed scan's in every row, and should follow the anatomy in the last. Each scan has its own window.",
                List.of("Axial", "Coronal", "Sagittal"),
                List.of(
                        new Picture.Row("Fixed", own),
                        new Picture.Row("Before", before),
                        new Picture.Row("After", after)),
                0,
                1,
                "Share of window");
    }

    private static Volume section(Volume image, Window window, Grid sheet) {
        return window.apply(Interpolation.linear(image, sheet, window.low(), Workers.ONE));
    }

    /** A mask that ends where the section falls to half of the body's mean. */
    private static Volume edge(Volume section) {
        Volume smooth = Smoothing.convolve(
                section, axis -> section.grid().size(axis) == 1 ? new float[] {1} : Smoothing.gaussianKernel(3, 1));
        float[] values = smooth.values();
        double mean = smooth.sum() / values.length;
        double body = IntStream.range(0, values.length)
                .mapToDouble(n -> values[n])
                .filter(value -> value > mean)
                .average()
                .orElse(1);
        for (int n = 0; n < values.length; n++) {
            values[n] /= (float) body;
        }
        return smooth;
    }

    /** An untilted layer through a point that spans a grid. */
    private static Grid sheet(Grid grid, Vec3 through, int depth) {
        double[] extentMm = new double[3];
        Arrays.setAll(
                extentMm,
                along -> IntStream.range(0, 3)
                        .mapToDouble(axis -> Math.abs(grid.step(axis).get(along)) * grid.size(axis))
                        .sum());
        double pixelMm = Math.max(
                IntStream.range(0, 3).mapToDouble(grid::spacingMm).min().orElseThrow(),
                Arrays.stream(extentMm).max().orElseThrow() / MAX_PIXELS_ACROSS);
        IntUnaryOperator size = axis -> axis == depth ? 1 : (int) Math.max(1, Math.round(extentMm[axis] / pixelMm));
        IntToDoubleFunction middle = axis -> (axis == depth ? through : grid.centre()).get(axis);
        return Grid.centred(
                size.applyAsInt(0),
                size.applyAsInt(1),
                size.applyAsInt(2),
                new Vec3(pixelMm, pixelMm, pixelMm),
                new Vec3(middle.applyAsDouble(0), middle.applyAsDouble(1), middle.applyAsDouble(2)));
    }
}
