package org.merit.pet.scatter;

import java.util.ArrayList;
import java.util.List;
import org.merit.core.image.Grid;
import org.merit.core.image.Resampling;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.pet.scanner.SinogramLayout;

/**
 * A body on coarse cells, as far along the axis as the detectors see it. Each block of eight cells that holds matter or
 * activity gives one point.
 */
public final class Medium {
    /**
     * @param matter the integral of the attenuation coefficient over the block, in square millimetres
     * @param activity the integral of the activity over the block, in its unit times cubic millimetres
     */
    record Point(Vec3 position, double matter, double activity) {}

    /** End shields hide what lies more than this many ring radii beyond the scanner. */
    private static final double AXIAL_REACH = 0.3;

    private final SinogramLayout layout;
    private final Sampling sampling;
    private final Volume activity;
    private final Volume perCm;
    private final List<Point> points = new ArrayList<>();

    private Medium(SinogramLayout layout, Sampling sampling, Volume activity, Volume perCm) {
        this.layout = layout;
        this.sampling = sampling;
        this.activity = activity;
        this.perCm = perCm;
        Grid grid = perCm.grid();
        for (int k = 0; k < grid.nz(); k += 2) {
            for (int j = 0; j < grid.ny(); j += 2) {
                for (int i = 0; i < grid.nx(); i += 2) {
                    addPoint(i, j, k);
                }
            }
        }
    }

    /** Both volumes are aligned and in the scanner's frame. The medium covers the attenuation's grid. */
    public static Medium of(Volume activity, Volume attenuation, SinogramLayout layout, Sampling sampling) {
        Volume perCm = coarsened(attenuation, layout, sampling);
        return new Medium(layout, sampling, Resampling.byOverlap(activity, perCm.grid()), perCm);
    }

    /** A medium without activity, whose points are all those that can scatter. */
    public static Medium ofMatter(Volume attenuation, SinogramLayout layout, Sampling sampling) {
        Volume perCm = coarsened(attenuation, layout, sampling);
        return new Medium(layout, sampling, Volume.zeros(perCm.grid(), Unit.UNKNOWN), perCm);
    }

    /** The attenuation on a medium's cells. */
    private static Volume coarsened(Volume attenuation, SinogramLayout layout, Sampling sampling) {
        Grid source = attenuation.grid();
        Vec3 low = source.position(-0.5, -0.5, -0.5);
        Vec3 high = source.position(source.nx() - 0.5, source.ny() - 0.5, source.nz() - 0.5);
        int[] size = new int[3];
        double[] centre = new double[3];
        for (int axis = 0; axis < 3; axis++) {
            double limit = axis == 2 ? halfLengthMm(layout) : layout.radiusMm();
            double from = Math.max(-limit, low.get(axis));
            double to = Math.min(limit, high.get(axis));
            size[axis] = 2 * (int) Math.max(1, Math.ceil((to - from) / sampling.pointMm() - 1e-6));
            centre[axis] = (from + to) / 2;
        }
        Grid cells = Grid.centred(
                size[0],
                size[1],
                size[2],
                new Vec3(1, 1, 1).times(sampling.pointMm() / 2),
                new Vec3(centre[0], centre[1], centre[2]));
        return Resampling.byOverlap(attenuation, cells);
    }

    /** How far from the scanner's centre, along the axis, the body counts. */
    public static double halfLengthMm(SinogramLayout layout) {
        return layout.axialFovMm() / 2 + AXIAL_REACH * layout.radiusMm();
    }

    SinogramLayout layout() {
        return layout;
    }

    Sampling sampling() {
        return sampling;
    }

    Volume activity() {
        return activity;
    }

    Volume perCm() {
        return perCm;
    }

    List<Point> points() {
        return points;
    }

    private void addPoint(int i, int j, int k) {
        Grid grid = perCm.grid();
        double matter = 0;
        double emitted = 0;
        Vec3 moment = Vec3.ZERO;
        for (int corner = 0; corner < 8; corner++) {
            int x = i + (corner & 1);
            int y = j + (corner >> 1 & 1);
            int z = k + (corner >> 2);
            double perMm = perCm.get(x, y, z) / 10;
            matter += perMm;
            emitted += activity.get(x, y, z);
            moment = moment.plus(grid.position(x, y, z).times(perMm));
        }
        Vec3 position = matter > 0 ? moment.times(1 / matter) : grid.position(i + 0.5, j + 0.5, k + 0.5);
        // A point that touches a detector would outweigh all the others.
        if ((matter > 0 || emitted > 0)
                && Math.hypot(position.x(), position.y()) < layout.radiusMm() - sampling.pointMm() / 2) {
            points.add(new Point(position, matter * grid.voxelMl() * 1000, emitted * grid.voxelMl() * 1000));
        }
    }
}
