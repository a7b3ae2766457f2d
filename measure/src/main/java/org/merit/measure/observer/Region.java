package org.merit.measure.observer;

import java.util.Arrays;
import org.merit.core.InputException;
import org.merit.core.Numbers;
import org.merit.core.image.Grid;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;

/** The voxels of a window at one place, never interpolated, since that would change their noise from place to place. */
final class Region {
    private final double[] values;
    private final Vec3 shift;

    Region(double[] values, Vec3 shift) {
        this.values = values;
        this.shift = shift;
    }

    /**
     * The block nearest to being centred on a position, the lower one at a tie.
     *
     * @param repeat whether edge voxels repeat beyond the image. If not, what lies there is NaN until it is filled
     */
    static Region cut(Volume upright, Window window, Vec3 positionMm, boolean repeat) {
        Grid grid = upright.grid();
        Vec3 index = grid.indexOf(positionMm);
        for (int axis = 0; axis < 3; axis++) {
            if (!(Math.abs(index.get(axis) - (grid.size(axis) - 1) / 2.0) <= grid.size(axis) / 2.0 + 1e-3)) {
                throw new InputException("The place " + describe(positionMm) + " is outside the image, which runs from "
                        + describe(grid.origin()) + " to "
                        + describe(grid.position(grid.nx() - 1, grid.ny() - 1, grid.nz() - 1))
                        + ". Give places in patient LPS millimetres.");
            }
        }
        int x = first(index.x(), window.nx());
        int y = first(index.y(), window.ny());
        int z = first(index.z(), window.nz());
        Vec3 middle = new Vec3(x + (window.nx() - 1) / 2.0, y + (window.ny() - 1) / 2.0, z + (window.nz() - 1) / 2.0);
        Vec3 shift = index.minus(middle);
        return new Region(
                block(upright, x, y, z, window.nx(), window.ny(), window.nz(), repeat),
                new Vec3(tidy(shift.x()), tidy(shift.y()), window.solid() ? tidy(shift.z()) : 0));
    }

    /** The values of a block that starts at voxel (x, y, z). */
    static double[] block(Volume image, int x, int y, int z, int nx, int ny, int nz, boolean repeat) {
        Grid grid = image.grid();
        float[] from = image.values();
        double[] values = new double[nx * ny * nz];
        int last = grid.nx() - 1;
        int at = 0;
        for (int k = 0; k < nz; k++) {
            for (int j = 0; j < ny; j++) {
                int row = grid.index(0, clamp(y + j, grid.ny() - 1), clamp(z + k, grid.nz() - 1));
                boolean within = y + j == clamp(y + j, grid.ny() - 1) && z + k == clamp(z + k, grid.nz() - 1);
                for (int i = 0; i < nx; i++) {
                    float value = from[row + clamp(x + i, last)];
                    if (!Float.isFinite(value)) {
                        throw new InputException("The image holds " + value + " near "
                                + describe(grid.position(x + i, y + j, z + k))
                                + ", where the observer looks. Replace such values with numbers.");
                    }
                    values[at++] = repeat || (within && x + i == clamp(x + i, last)) ? value : Double.NaN;
                }
            }
        }
        return values;
    }

    /** Puts a level in the place of what lies beyond the image. */
    static void fill(double[] values, double level) {
        for (int v = 0; v < values.length; v++) {
            values[v] = Double.isNaN(values[v]) ? level : values[v];
        }
    }

    /** The mean of what lies within the image. */
    static double mean(double[] values) {
        return Arrays.stream(values)
                .filter(value -> !Double.isNaN(value))
                .average()
                .orElse(0);
    }

    private static int first(double centre, int size) {
        return (int) Math.ceil(centre - size / 2.0 - 1e-3);
    }

    double[] values() {
        return values;
    }

    /** From the window's middle to the place asked for, in voxels. */
    Vec3 shift() {
        return shift;
    }

    private static int clamp(int index, int last) {
        return Math.max(0, Math.min(last, index));
    }

    /** To 1/1024 voxel, so that rounding in a file's geometry changes nothing. */
    private static double tidy(double shift) {
        return Math.round(shift * 1024) / 1024.0;
    }

    private static String describe(Vec3 p) {
        return "(" + Numbers.rounded(p.x(), 5) + ", " + Numbers.rounded(p.y(), 5) + ", " + Numbers.rounded(p.z(), 5)
                + ") mm";
    }
}
