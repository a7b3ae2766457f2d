package org.merit.core.image;

import org.merit.core.InputException;
import org.merit.core.Numbers;
import org.merit.core.Require;

/**
 * Voxel centres in patient LPS millimetres: voxel (i, j, k) is at {@code origin + i stepI + j stepJ + k stepK}.
 * A grid is <em>aligned</em> when its steps point along +x, +y and +z, which is what computations ask for;
 * {@link Orientation} turns other grids into that form and back.
 */
public record Grid(int nx, int ny, int nz, Vec3 origin, Vec3 stepI, Vec3 stepJ, Vec3 stepK) {
    /** The most voxels in one volume. */
    public static final int MAX_VOXELS = 1 << 30;

    public Grid {
        if (nx < 1 || ny < 1 || nz < 1 || (double) nx * ny * nz > MAX_VOXELS) {
            throw new InputException("An image must have from 1 to " + MAX_VOXELS + " voxels, but this one is " + nx
                    + " x " + ny + " x " + nz + ".");
        }
        Require.positive("The voxel volume", Math.abs(stepI.cross(stepJ).dot(stepK)));
        Require.between("The image's distance from the origin in mm", origin.length(), 0, 1e7);
    }

    /** An aligned grid whose first voxel's centre is {@code origin}. */
    public static Grid aligned(int nx, int ny, int nz, Vec3 spacingMm, Vec3 origin) {
        return new Grid(
                nx,
                ny,
                nz,
                origin,
                new Vec3(spacingMm.x(), 0, 0),
                new Vec3(0, spacingMm.y(), 0),
                new Vec3(0, 0, spacingMm.z()));
    }

    /** An aligned grid whose middle is {@code centre}. */
    public static Grid centred(int nx, int ny, int nz, Vec3 spacingMm, Vec3 centre) {
        Grid grid = aligned(nx, ny, nz, spacingMm, Vec3.ZERO);
        return grid.moved(centre.minus(grid.centre()));
    }

    public int size(int axis) {
        return axis == 0 ? nx : axis == 1 ? ny : nz;
    }

    public Vec3 step(int axis) {
        return axis == 0 ? stepI : axis == 1 ? stepJ : stepK;
    }

    public double spacingMm(int axis) {
        return step(axis).length();
    }

    public Vec3 spacingMm() {
        return new Vec3(spacingMm(0), spacingMm(1), spacingMm(2));
    }

    public int voxels() {
        return nx * ny * nz;
    }

    public double voxelMl() {
        return Math.abs(stepI.cross(stepJ).dot(stepK)) / 1000;
    }

    /** The place of voxel (i, j, k) in a volume's values: i runs fastest. */
    public int index(int i, int j, int k) {
        return i + nx * (j + ny * k);
    }

    /** The position of a voxel index, which may be fractional. */
    public Vec3 position(double i, double j, double k) {
        return origin.plus(stepI.times(i)).plus(stepJ.times(j)).plus(stepK.times(k));
    }

    /** The fractional voxel index of a position. */
    public Vec3 indexOf(Vec3 position) {
        Vec3 d = position.minus(origin);
        Vec3 jk = stepJ.cross(stepK);
        return new Vec3(d.dot(jk), d.dot(stepK.cross(stepI)), d.dot(stepI.cross(stepJ))).times(1 / stepI.dot(jk));
    }

    public Vec3 centre() {
        return position((nx - 1) / 2.0, (ny - 1) / 2.0, (nz - 1) / 2.0);
    }

    public Grid moved(Vec3 shift) {
        return new Grid(nx, ny, nz, origin.plus(shift), stepI, stepJ, stepK);
    }

    /** The block of this grid that starts at voxel (i, j, k), which may reach beyond it. */
    public Grid block(int i, int j, int k, int sizeI, int sizeJ, int sizeK) {
        return new Grid(sizeI, sizeJ, sizeK, position(i, j, k), stepI, stepJ, stepK);
    }

    public boolean isAligned() {
        return matches(aligned(nx, ny, nz, spacingMm(), origin));
    }

    /** Whether the sizes are equal and the corners agree to 1% of a voxel. */
    public boolean matches(Grid other) {
        double limit = 0.01 * Math.min(spacingMm(0), Math.min(spacingMm(1), spacingMm(2)));
        for (int corner = 0; corner < 8; corner++) {
            int i = (corner & 1) * nx;
            int j = (corner >> 1 & 1) * ny;
            int k = (corner >> 2) * nz;
            if (position(i, j, k).minus(other.position(i, j, k)).length() > limit) {
                return false;
            }
        }
        return nx == other.nx && ny == other.ny && nz == other.nz;
    }

    /** Such as "200 x 200 x 109 voxels of 4.07 x 4.07 x 2.027 mm". */
    public String describe() {
        return nx + " x " + ny + " x " + nz + " voxels of " + Numbers.rounded(spacingMm(0), 4) + " x "
                + Numbers.rounded(spacingMm(1), 4) + " x " + Numbers.rounded(spacingMm(2), 4) + " mm";
    }
}
