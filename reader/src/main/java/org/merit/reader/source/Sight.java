package org.merit.reader.source;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.merit.core.InputException;
import org.merit.core.Numbers;
import org.merit.core.image.Grid;
import org.merit.core.image.Vec3;
import org.merit.reader.design.Display;
import org.merit.reader.design.Kind;
import org.merit.reader.design.Lesion;

/** Whether readers can see and mark a case's lesions in what they are shown, without being led to them. */
record Sight(Display display, Kind kind, double radiusMm) {
    /** The lesions with whole positions, which must lie in the image. */
    static List<Lesion> placed(List<Lesion> lesions, Grid original, Grid upright) {
        return lesions.stream()
                .map(lesion -> {
                    Vec3 centre = Voxel.completed(lesion.centreMm(), upright);
                    Voxel.at(Upright.isTilted(original) ? original : upright, centre, "Lesion '" + lesion.id() + "'");
                    return new Lesion(lesion.id(), centre, lesion.weight(), lesion.trueValue());
                })
                .toList();
    }

    /**
     * Refuses a lesion that no mark can reach; where readers do not mark, a case none of whose lesions is in view.
     *
     * @return whether a lesion that has to be seen has its centre more than a voxel from the slices shown
     */
    boolean check(List<Lesion> lesions, View view) {
        Grid grid = view.volume().grid();
        if (display.mode() == Display.Mode.VOLUME || lesions.isEmpty()) {
            return false;
        }
        Vec3 focus = view.focusMm();
        List<Integer> axes =
                display.mode() == Display.Mode.SLICE ? List.of(Axes.across(display.plane())) : List.of(0, 1, 2);
        ToDoubleFunction<Lesion> offMm = lesion -> axes.stream()
                .mapToDouble(axis -> Math.abs(lesion.centreMm().minus(focus).get(axis)))
                .min()
                .orElseThrow();
        Comparator<Lesion> nearness = Comparator.comparingDouble(offMm);
        Lesion lesion = kind.marked() ? Collections.max(lesions, nearness) : Collections.min(lesions, nearness);
        double distanceMm = offMm.applyAsDouble(lesion);
        boolean outOfSlice = axes.stream()
                .allMatch(axis -> Math.abs(lesion.centreMm().minus(focus).get(axis)) > grid.spacingMm(axis));
        if (distanceMm >= radiusMm && (kind.marked() || outOfSlice)) {
            throw new InputException(
                    "Lesion '" + lesion.id() + "' is " + Numbers.rounded(distanceMm, 3) + " mm from the "
                            + (axes.size() == 1 ? "slice" : "nearest plane")
                            + " that is shown, and the acceptance radius is " + Numbers.plain(radiusMm)
                            + " mm, so readers cannot find it. Use 'mode: volume', or give every case a focus (x_mm, y_mm, z_mm) whose slice shows its lesions.");
        }
        return outOfSlice;
    }

    /** Whether a view lies at the middle of its image, along the axes on which readers can tell. */
    boolean central(View view, Grid image) {
        Vec3 off = view.focusMm().minus(image.centre());
        return IntStream.range(0, 3).allMatch(axis -> Math.abs(off.get(axis)) < 0.51 * image.spacingMm(axis));
    }

    /** Whether the focus, which readers can see, lies on a lesion. */
    boolean pointsAtLesion(Loaded image) {
        Vec3 focus = image.shown().toPatient(image.shown().focusMm());
        return image.lesions().stream()
                .anyMatch(lesion -> lesion.centreMm().minus(focus).length() <= radiusMm);
    }

    /** Crossing planes must not point at the lesions that are to be marked, and a cue should point at one. */
    void checkPointing(CaseTable table, List<Loaded> images, Consumer<String> warnings) {
        List<Loaded> diseased =
                images.stream().filter(image -> !image.lesions().isEmpty()).toList();
        Map<Boolean, List<Loaded>> pointed = Groups.by(diseased, this::pointsAtLesion);
        List<Loaded> at = pointed.getOrDefault(true, List.of());
        List<Loaded> beside = pointed.getOrDefault(false, List.of());
        if (kind.marked() && display.mode() == Display.Mode.PLANES && !at.isEmpty()) {
            String cause = "he planes cross on a lesion in " + Loaded.cases(at)
                    + ", which shows readers where to mark. Use 'mode: volume' or 'mode: slice', or move the focus.";
            if (at.size() >= beside.size()) {
                throw table.fault("t" + cause);
            }
            warnings.accept("T" + cause);
        }
        if (display.cue() && !beside.isEmpty()) {
            throw table.fault(
                    beside.get(0).row(),
                    "the cue is more than " + Numbers.plain(radiusMm) + " mm from every lesion in "
                            + Loaded.cases(beside)
                            + ". Give every case x_mm, y_mm and z_mm: its lesion's, or for a normal case a place where one could have been.");
        }
    }
}
