package org.merit.pet.montecarlo;

import java.util.stream.IntStream;
import org.merit.core.Require;
import org.merit.core.image.Grid;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;

/** Where decays happen, in the scanner's frame: a shape, without an amount. */
public abstract sealed class Source permits Source.Line, Source.Voxels {
    private Source() {}

    public static Source point(Vec3 at) {
        return new Line(at, at);
    }

    public static Source line(Vec3 from, Vec3 to) {
        return new Line(from, to);
    }

    /** Uniform within each voxel of an aligned grid. Values below zero count as none. */
    public static Source voxels(Volume activity) {
        return new Voxels(activity);
    }

    /** Starts a particle at a share, from 0 to 1, of the way through all the activity. */
    abstract void place(double share, Photon particle, Dice dice);

    static final class Line extends Source {
        private final Vec3 from;
        private final Vec3 along;

        private Line(Vec3 from, Vec3 to) {
            this.from = from;
            along = to.minus(from);
            Require.between("The source's distance from the scanner in mm", from.length() + to.length(), 0, 1e5);
        }

        @Override
        void place(double share, Photon particle, Dice dice) {
            particle.start(from.x() + share * along.x(), from.y() + share * along.y(), from.z() + share * along.z());
        }
    }

    static final class Voxels extends Source {
        private final Grid grid;
        private final Vec3 corner;
        private final Vec3 voxelMm;
        private final int[] active;

        /** The share of the activity in the active voxels up to each. */
        private final double[] upTo;

        /** Where to start the search, for as many equal steps of the share. */
        private final int[] guide;

        private Voxels(Volume activity) {
            grid = activity.grid();
            if (!grid.isAligned()) {
                throw new IllegalArgumentException("A source's grid must be aligned");
            }
            float[] values = activity.values();
            active =
                    IntStream.range(0, values.length).filter(n -> values[n] > 0).toArray();
            upTo = new double[active.length];
            double sum = 0;
            for (int n = 0; n < active.length; n++) {
                sum += values[active[n]];
                upTo[n] = sum;
            }
            Require.positive("The phantom's total activity", sum);
            guide = new int[active.length + 1];
            int step = 0;
            for (int n = 0; n < active.length; n++) {
                upTo[n] /= sum;
                for (; step <= upTo[n] * active.length; step++) {
                    guide[step] = n;
                }
            }
            corner = grid.position(-0.5, -0.5, -0.5);
            voxelMm = new Vec3(grid.spacingMm(0), grid.spacingMm(1), grid.spacingMm(2));
        }

        @Override
        void place(double share, Photon particle, Dice dice) {
            int found = guide[(int) (share * active.length)];
            while (upTo[found] < share && found + 1 < upTo.length) {
                found++;
            }
            int row = active[found] / grid.nx();
            int k = row / grid.ny();
            long bits = dice.nextLong();
            particle.start(
                    corner.x() + voxelMm.x() * (active[found] - row * grid.nx() + within(bits)),
                    corner.y() + voxelMm.y() * (row - k * grid.ny() + within(bits >>> 21)),
                    corner.z() + voxelMm.z() * (k + within(bits >>> 42)));
        }

        /** A place across a voxel, from the lowest 21 bits. */
        private static double within(long bits) {
            return ((int) (bits & 0x1FFFFF) + 0.5) * 0x1p-21;
        }
    }
}
