package org.merit.measure.observer;

import java.util.stream.IntStream;
import org.merit.core.InputException;
import org.merit.core.Numbers;
import org.merit.core.image.Grid;
import org.merit.core.image.Orientation;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.measure.observer.ObserverSettings.Slices;

/**
 * The block of voxels that an observer sees, x running fastest. Its z axis runs across the slices.
 *
 * @param solid whether radii are taken in 3D, not within each slice
 * @param widthMm the width a of Laguerre-Gauss channels, which is √(2π) times the typical signal's SD
 */
record Window(int nx, int ny, int nz, Vec3 spacingMm, boolean solid, double widthMm) {
    private static final int MOST_VOXELS = 1 << 21;

    /** The window of these settings in an {@linkplain #upright upright} image. */
    static Window of(ObserverSettings settings, Grid grid) {
        boolean solid = settings.slices() == Slices.THREE_D || (settings.slices() == Slices.AUTO && grid.nz() > 1);
        boolean stack = settings.slices() == Slices.MULTI_SLICE || settings.slices() == Slices.MULTI_SLICE_TWO_STAGE;
        int slices = !stack ? 1 : settings.sliceCount() > 0 ? settings.sliceCount() : 3;
        if (grid.nz() < (solid ? 2 : slices)) {
            throw new InputException("slices is " + Words.of(settings.slices()) + ", but the image has only "
                    + grid.nz() + (grid.nz() == 1 ? " slice. Use 2d." : " slices. Lower slice_count."));
        }
        double pixel = Math.max(grid.spacingMm(0), grid.spacingMm(1));
        // A disc's SD is a quarter of its diameter, and an image's blur about one pixel.
        double width = settings.channelWidthMm() > 0
                ? settings.channelWidthMm()
                : Math.sqrt(2 * Math.PI) * StrictMath.hypot(settings.signalDiameterMm() / 4, pixel);
        boolean banded = settings.kind().hasChannels() && settings.channels() != ObserverSettings.Family.LAGUERRE_GAUSS;
        double side = banded ? Math.max(4 * width, Math.min(64 * pixel, Math.max(32 * pixel, 128))) : 4 * width;
        int nx = size(settings, side, grid, 0);
        int ny = size(settings, side, grid, 1);
        int nz = solid ? size(settings, 4 * width, grid, 2) : slices;
        if (Math.min(nx, ny) < 3 || (double) nx * ny * nz > MOST_VOXELS) {
            throw new InputException("The observer's region would be " + nx + " x " + ny + " x " + nz + " voxels in an"
                    + " image of " + grid.describe() + ". It needs 3 to a side in a slice, and at most " + MOST_VOXELS
                    + " in all. Change region_mm or signal_diameter_mm.");
        }
        if (settings.channelWidthMm() == 0) {
            width = Math.min(width, Math.min(nx * grid.spacingMm(0), ny * grid.spacingMm(1)) / 3);
        }
        return new Window(nx, ny, nz, grid.spacingMm(), solid, width);
    }

    /** As asked for, or by default an odd number; never more than the image has. */
    private static int size(ObserverSettings settings, double defaultMm, Grid grid, int axis) {
        double voxels = settings.regionMm() > 0
                ? Math.max(1, Math.round(settings.regionMm() / grid.spacingMm(axis)))
                : 2 * Math.floor(defaultMm / grid.spacingMm(axis) / 2 + 1e-4) + 1;
        return (int) Math.min(voxels, grid.size(axis));
    }

    /** The image with its axes along +x, +y and +z; in a coronal or sagittal slice, with its thin axis last. */
    static Volume upright(Volume image) {
        Volume aligned = Orientation.aligned(image);
        Grid g = aligned.grid();
        if (g.nz() == 1 || (g.nx() > 1 && g.ny() > 1)) {
            return aligned;
        }
        Grid flat = g.nx() == 1
                ? new Grid(g.ny(), g.nz(), 1, g.origin(), g.stepJ(), g.stepK(), g.stepI())
                : new Grid(g.nx(), g.nz(), 1, g.origin(), g.stepI(), g.stepK(), g.stepJ());
        return new Volume(flat, image.unit(), aligned.values());
    }

    int voxels() {
        return nx * ny * nz;
    }

    double pixelMm() {
        return Math.max(spacingMm.x(), spacingMm.y());
    }

    /** Whether the voxels have the same size to 1%. The thickness of a single slice does not count. */
    boolean hasVoxelsOf(Vec3 otherMm) {
        return IntStream.range(0, nz > 1 ? 3 : 2).allMatch(a -> Math.abs(otherMm.get(a) / spacingMm.get(a) - 1) < 0.01);
    }

    /** From the signal's centre to a voxel, when that centre is {@code shift} voxels from the window's middle. */
    Vec3 offsetMm(int voxel, Vec3 shift) {
        int j = voxel / nx % ny;
        int k = voxel / (nx * ny);
        return new Vec3(
                (voxel % nx - (nx - 1) / 2.0 - shift.x()) * spacingMm.x(),
                (j - (ny - 1) / 2.0 - shift.y()) * spacingMm.y(),
                nz == 1 ? 0 : (k - (nz - 1) / 2.0 - shift.z()) * spacingMm.z());
    }

    String describe() {
        return nx + " x " + ny + " x " + nz + " voxels of " + Numbers.rounded(spacingMm.x(), 4) + " x "
                + Numbers.rounded(spacingMm.y(), 4) + " x " + Numbers.rounded(spacingMm.z(), 4) + " mm";
    }
}
