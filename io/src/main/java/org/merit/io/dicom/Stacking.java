package org.merit.io.dicom;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.merit.core.InputException;
import org.merit.core.Numbers;
import org.merit.core.image.Grid;
import org.merit.core.image.Vec3;

/**
 * Slices put in order on a regular grid. Only their positions decide their place in space.
 *
 * @param slices those of the first time frame from k = 0 up, then those of the second, and so on
 */
record Stacking(Grid grid, List<Slice> slices) {
    /** How far a slice may lie from its regular place, as a share of a step. */
    private static final double WOBBLE = 0.1;

    private record Placed(Slice slice, double heightMm) implements Comparable<Placed> {
        @Override
        public int compareTo(Placed other) {
            return Double.compare(heightMm, other.heightMm);
        }
    }

    static Stacking of(List<Slice> slices, Consumer<String> warnings) {
        Slice first = slices.get(0);
        Plane plane = Plane.of(first);
        for (Slice slice : slices) {
            requireAlike(first, plane, slice);
        }
        List<List<Slice>> levels = levels(slices, plane);
        int frames = levels.get(0).size();
        for (List<Slice> level : levels) {
            if (level.size() > 1) {
                FrameOrder.sort(level);
            }
        }
        for (List<Slice> level : levels) {
            if (level.size() != frames) {
                throw new InputException(
                        level.get(0) + ": the series has " + level.size() + " slices at this position and " + frames
                                + " at the first, so some are missing or duplicated. Export the whole series again.");
            }
        }
        Vec3 step = levels.size() == 1 ? plane.normal().times(thicknessMm(first, warnings)) : step(levels, plane);
        List<Slice> ordered = new ArrayList<>(slices.size());
        for (int frame = 0; frame < frames; frame++) {
            for (List<Slice> level : levels) {
                ordered.add(level.get(frame));
            }
        }
        requireRegular(ordered, levels.size(), step, plane);
        try {
            PixelFormat format = first.format();
            Vec3 origin = ordered.get(0).position();
            return new Stacking(
                    new Grid(
                            format.columns(), format.rows(), levels.size(), origin, plane.stepI(), plane.stepJ(), step),
                    ordered);
        } catch (InputException e) {
            throw e.in(first);
        }
    }

    private static void requireAlike(Slice first, Plane plane, Slice slice) {
        int columns = first.format().columns();
        int rows = first.format().rows();
        if (slice.format().columns() != columns || slice.format().rows() != rows) {
            throw mixed(first, slice, "sizes, " + Tag.ROWS + " or " + Tag.COLUMNS);
        }
        boolean sameText = slice.same(Tag.IMAGE_ORIENTATION_PATIENT, first) && slice.same(Tag.PIXEL_SPACING, first);
        if (!sameText && !plane.matches(Plane.of(slice), columns, rows)) {
            throw mixed(
                    first,
                    slice,
                    "orientations or pixel sizes, " + Tag.IMAGE_ORIENTATION_PATIENT + " or " + Tag.PIXEL_SPACING);
        }
        if (!slice.text(Tag.FRAME_OF_REFERENCE_UID).equals(first.text(Tag.FRAME_OF_REFERENCE_UID))) {
            throw mixed(first, slice, "coordinate systems, " + Tag.FRAME_OF_REFERENCE_UID);
        }
        if (slice.rescale().stated() != first.rescale().stated()) {
            throw mixed(first, slice, "slices with and without " + Tag.RESCALE_SLOPE);
        }
    }

    private static InputException mixed(Slice first, Slice other, String what) {
        return new InputException(other + ": the series has mixed " + what + ": this slice differs from " + first
                + ". Put the slices of one stack in a folder of their own.");
    }

    /** The slices at each distinct height along the normal, lowest first. */
    private static List<List<Slice>> levels(List<Slice> slices, Plane plane) {
        Vec3 normal = plane.normal();
        Placed[] placed = new Placed[slices.size()];
        for (int i = 0; i < placed.length; i++) {
            placed[i] = new Placed(slices.get(i), slices.get(i).position().dot(normal));
        }
        Arrays.sort(placed);
        List<List<Slice>> levels = new ArrayList<>();
        for (int i = 0; i < placed.length; i++) {
            if (i == 0 || placed[i].heightMm - placed[i - 1].heightMm > 0.01 * plane.pixelMm()) {
                levels.add(new ArrayList<>());
            }
            levels.get(levels.size() - 1).add(placed[i].slice);
        }
        return levels;
    }

    private static Vec3 step(List<List<Slice>> levels, Plane plane) {
        Slice last = levels.get(levels.size() - 1).get(0);
        Vec3 span = last.position().minus(levels.get(0).get(0).position());
        double sidewaysMm = span.cross(plane.normal()).length();
        if (sidewaysMm > WOBBLE * plane.pixelMm() + 0.001 * span.length()) {
            throw sheared(last, sidewaysMm);
        }
        return span.times(1.0 / (levels.size() - 1));
    }

    private static void requireRegular(List<Slice> slices, int levels, Vec3 step, Plane plane) {
        Vec3 normal = plane.normal();
        Vec3 origin = slices.get(0).position();
        for (int i = 0; i < slices.size(); i++) {
            Vec3 off = slices.get(i).position().minus(origin).minus(step.times(i % levels));
            if (levels > 1 && Math.abs(off.dot(normal)) > WOBBLE * step.length()) {
                throw uneven(slices.subList(0, levels), normal);
            }
            if (off.cross(normal).length() > WOBBLE * plane.pixelMm()) {
                throw sheared(slices.get(i), off.cross(normal).length());
            }
        }
    }

    /** Names the gap that is furthest from the median. */
    private static InputException uneven(List<Slice> slices, Vec3 normal) {
        double[] gaps = IntStream.range(1, slices.size())
                .mapToDouble(k -> slices.get(k)
                        .position()
                        .minus(slices.get(k - 1).position())
                        .dot(normal))
                .toArray();
        double usual = Arrays.stream(gaps).sorted().toArray()[(gaps.length - 1) / 2];
        int worst = 0;
        for (int k = 1; k < gaps.length; k++) {
            worst = Math.abs(gaps[k] - usual) > Math.abs(gaps[worst] - usual) ? k : worst;
        }
        return new InputException(slices.get(worst) + ": slices are missing or unevenly spaced: by "
                + Tag.IMAGE_POSITION_PATIENT + " the next one, " + slices.get(worst + 1) + ", is "
                + Numbers.rounded(gaps[worst], 4) + " mm away, and the usual gap is " + Numbers.rounded(usual, 4)
                + " mm. Export the whole series again, with even spacing.");
    }

    private static InputException sheared(Slice slice, double sidewaysMm) {
        return new InputException(slice + ": the stack is sheared, as by a tilted gantry: " + Tag.IMAGE_POSITION_PATIENT
                + " puts this slice " + Numbers.rounded(sidewaysMm, 3)
                + " mm to one side. Resample the series to a square grid first.");
    }

    private static double thicknessMm(Slice slice, Consumer<String> warnings) {
        for (Tag tag : List.of(Tag.SLICE_THICKNESS, Tag.SPACING_BETWEEN_SLICES)) {
            if (Math.abs(slice.number(tag)) > 0) {
                return Math.abs(slice.number(tag));
            }
        }
        warnings.accept(slice + ": the only slice has no " + Tag.SLICE_THICKNESS + ". Volumes take it as 1 mm thick.");
        return 1;
    }
}
