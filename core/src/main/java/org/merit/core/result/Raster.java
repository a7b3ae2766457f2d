package org.merit.core.result;

import java.util.Arrays;
import org.merit.core.image.Grid;
import org.merit.core.image.Volume;

/** Pixels on a page, row after row from the top left. */
public final class Raster {
    private final int width;
    private final int height;
    private final Box box;
    private final float[] values;

    /** The values are shared, not copied. */
    public Raster(int width, int height, Box box, float[] values) {
        if (width < 1 || height < 1 || values.length != (long) width * height) {
            throw new IllegalArgumentException(values.length + " values do not fill " + width + " x " + height);
        }
        this.width = width;
        this.height = height;
        this.box = box;
        this.values = values;
    }

    /** The greatest value along each line of sight through the layers {@code first} to {@code last}. */
    static Raster of(Volume volume, Plane plane, int first, int last) {
        Grid grid = volume.grid();
        if (!grid.isAligned()) {
            throw new IllegalArgumentException("Only an aligned volume can be sliced");
        }
        int width = grid.size(plane.across());
        int height = grid.size(plane.down());
        int[] stride = {1, grid.nx(), grid.nx() * grid.ny()};
        float[] voxels = volume.values();
        float[] values = new float[width * height];
        Arrays.fill(values, Float.NEGATIVE_INFINITY);
        for (int row = 0; row < height; row++) {
            int line = (plane == Plane.AXIAL ? row : height - 1 - row) * stride[plane.down()];
            for (int layer = first; layer <= last; layer++) {
                int start = line + layer * stride[plane.depth()];
                for (int column = 0; column < width; column++) {
                    float value = voxels[start + column * stride[plane.across()]];
                    if (value > values[row * width + column]) {
                        values[row * width + column] = value;
                    }
                }
            }
        }
        Box box = Box.around(
                plane.rightMm(grid.centre()),
                plane.downMm(grid.centre()),
                width * grid.spacingMm(plane.across()),
                height * grid.spacingMm(plane.down()));
        return new Raster(width, height, box, values);
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** The outer edges of the pixels. */
    public Box box() {
        return box;
    }

    public float get(int column, int row) {
        return values[row * width + column];
    }

    /** A rectangle on the page, in the patient's millimetres. */
    public record Box(double leftMm, double topMm, double widthMm, double heightMm) {
        public Box {
            if (!(widthMm > 0 && heightMm > 0)) {
                throw new IllegalArgumentException("A box of " + widthMm + " x " + heightMm + " mm is empty");
            }
        }

        static Box around(double rightMm, double downMm, double widthMm, double heightMm) {
            return new Box(rightMm - widthMm / 2, downMm - heightMm / 2, widthMm, heightMm);
        }
    }
}
