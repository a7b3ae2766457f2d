package org.merit.workflow;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.merit.core.InputException;
import org.merit.core.Numbers;
import org.merit.core.image.Grid;
import org.merit.core.image.Orientation;
import org.merit.core.image.Vec3;
import org.merit.pet.scanner.SinogramLayout;

/** Checks that an image lies in a scanner, since a file's coordinates often have their origin elsewhere. */
final class Placement {
    private Placement() {}

    /**
     * Refuses an image that is tilted or lies wholly outside the field of view, and warns of one far from the axis.
     *
     * @param isocentre the point of the image's frame that is at the scanner's centre
     * @param mend a sentence on how to move it
     */
    static void check(
            Path file, Grid image, Vec3 isocentre, SinogramLayout layout, String mend, Consumer<String> warnings) {
        check(file, image, isocentre, layout, 0, mend, warnings);
    }

    /** The same for a bed that moves by {@code travelMm}, with {@code isocentre} half way. */
    static void check(
            Path file,
            Grid image,
            Vec3 isocentre,
            SinogramLayout layout,
            double travelMm,
            String mend,
            Consumer<String> warnings) {
        Grid grid;
        try {
            grid = Orientation.aligned(image);
        } catch (InputException e) {
            throw e.in(file);
        }
        Vec3 middle = grid.centre().minus(isocentre);
        double[] gapMm = new double[3];
        Arrays.setAll(
                gapMm, axis -> Math.max(0, Math.abs(middle.get(axis)) - grid.size(axis) * grid.spacingMm(axis) / 2));
        String place = "Its middle is at " + describe(grid.centre()) + ", and the scanner's centre at "
                + describe(isocentre) + ". " + mend;
        if (Math.hypot(gapMm[0], gapMm[1]) >= layout.fovRadiusMm()
                || gapMm[2] >= (layout.axialFovMm() + travelMm) / 2) {
            throw new InputException("The image lies outside the scanner's field of view. " + place).in(file);
        }
        if (IntStream.range(0, 3)
                .anyMatch(axis -> Math.abs(middle.get(axis)) > grid.size(axis) * grid.spacingMm(axis) / 4)) {
            warnings.accept(file + ": The image lies well off the scanner's centre. " + place);
        }
    }

    static String describe(Vec3 position) {
        return IntStream.range(0, 3)
                .mapToObj(axis -> Numbers.plain(Math.rint(10 * position.get(axis)) / 10))
                .collect(Collectors.joining(", ", "(", ") mm"));
    }
}
