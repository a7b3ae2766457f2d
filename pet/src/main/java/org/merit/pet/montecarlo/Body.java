package org.merit.pet.montecarlo;

import org.jspecify.annotations.Nullable;
import org.merit.core.Require;
import org.merit.core.image.Grid;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;

/**
 * The matter of a phantom. Each voxel has its given coefficient at 511 keV, and changes with energy as water does, or as
 * a mixture of water and bone if it is denser than soft tissue.
 */
final class Body {
    /** The bits of a step's outcome. */
    static final int INSIDE = 1;

    static final int COLLIDED = 2;

    private static final double WATER_PER_CM = 10 * Material.WATER.perMm(Photon.REST_KEV);
    private static final double SOFT_PER_CM = 1.1 * WATER_PER_CM;
    private static final double BONE_PER_CM = 10 * Material.BONE.perMm(Photon.REST_KEV);

    /** Matter lighter than this is air, where a positron is taken to meet a container or the skin. */
    private static final double AIR_DENSITY = 0.03;

    private final float[] perCm;
    private final int nx;
    private final int ny;
    private final int nz;
    private final double lowX;
    private final double lowY;
    private final double lowZ;
    private final double perMmX;
    private final double perMmY;
    private final double perMmZ;

    /** For each keV: the mean length of a step, and a voxel's chance of an interaction as {@code water x + bone x b}. */
    private final double[] stepMm = new double[(int) Photon.REST_KEV + 1];

    private final double[] water = new double[stepMm.length];
    private final double[] bone = new double[stepMm.length];
    private final double halfVoxelMm;
    private final double boreSquared;

    /** Matter beyond the bore's radius is left out. */
    Body(@Nullable Volume attenuation, double boreMm) {
        Volume matter = attenuation != null
                ? attenuation
                : Volume.zeros(Grid.centred(1, 1, 1, new Vec3(1, 1, 1), Vec3.ZERO), Unit.PER_CM);
        Grid grid = matter.grid();
        perCm = matter.values();
        nx = grid.nx();
        ny = grid.ny();
        nz = grid.nz();
        Vec3 low = grid.position(-0.5, -0.5, -0.5);
        lowX = low.x();
        lowY = low.y();
        lowZ = low.z();
        perMmX = 1 / grid.spacingMm(0);
        perMmY = 1 / grid.spacingMm(1);
        perMmZ = 1 / grid.spacingMm(2);
        float most = 0;
        for (float value : perCm) {
            most = Math.max(most, value);
        }
        double mostPerCm = Math.max(1e-4, Require.between("The greatest attenuation per cm", most, 0, 10));
        for (int keV = Material.LEAST_KEV; keV < stepMm.length; keV++) {
            double inWater = Material.WATER.growth(keV);
            double moreInBone = Material.BONE.growth(keV) - inWater;
            double bound = mostPerCm * (inWater + boneShare(mostPerCm) * moreInBone);
            stepMm[keV] = 10 / bound;
            water[keV] = inWater / bound;
            bone[keV] = moreInBone / bound;
        }
        halfVoxelMm = 0.5 / Math.max(perMmX, Math.max(perMmY, perMmZ));
        boreSquared = boreMm * boreMm;
    }

    /** Moves a positron along its direction, as far as this distance in water takes it through the voxels. */
    void slow(Photon positron, double waterMm) {
        for (double left = waterMm; left > 0; ) {
            double found =
                    perCm((positron.x - lowX) * perMmX, (positron.y - lowY) * perMmY, (positron.z - lowZ) * perMmZ);
            double stretch = found < AIR_DENSITY * WATER_PER_CM ? 1 : WATER_PER_CM / found;
            if (left * stretch <= halfVoxelMm) {
                positron.fly(left * stretch);
                return;
            }
            positron.fly(halfVoxelMm);
            left -= halfVoxelMm / stretch;
        }
    }

    /** How far a photon has to go before it can be in the grid. */
    double entryMm(Photon photon) {
        double i = (photon.x - lowX) * perMmX;
        double j = (photon.y - lowY) * perMmY;
        double k = (photon.z - lowZ) * perMmZ;
        return inside(i, j, k) == 1
                ? 0
                : Math.max(
                        Math.max(0, entryMm(i, photon.ux * perMmX, nx)),
                        Math.max(entryMm(j, photon.uy * perMmY, ny), entryMm(k, photon.uz * perMmZ, nz)));
    }

    /** To the nearer of the two faces across one axis. */
    private static double entryMm(double from, double perMm, int size) {
        return perMm == 0 ? 0 : ((perMm > 0 ? 0 : size) - from) / perMm;
    }

    /**
     * One step of Woodcock's method: as far as in the densest voxel, to an interaction that is real with the chance of
     * the coefficient there over that voxel's.
     *
     * @return the bits {@link #INSIDE} and {@link #COLLIDED}
     */
    int step(Photon photon, Dice dice) {
        int row = Material.row(photon.keV);
        double mm = photon.flownMm + stepMm[row] * dice.nextExponential();
        double x = photon.x + mm * photon.ux;
        double y = photon.y + mm * photon.uy;
        double i = (x - lowX) * perMmX;
        double j = (y - lowY) * perMmY;
        double k = (photon.z + mm * photon.uz - lowZ) * perMmZ;
        int inside = inside(i, j, k);
        double found = perCm[index(i, j, k) & -inside];
        photon.flownMm = mm;
        photon.foundPerCm = found;
        int real = Queue.below(dice.nextDouble(), found * (water[row] + boneShare(found) * bone[row]));
        return inside + COLLIDED * (inside & real & Queue.below(x * x + y * y, boreSquared));
    }

    /** Moves a photon to where it collided, and turns it. Gives 0 if it is absorbed or left with too little energy, or else 1. */
    static int scatter(Photon photon, Dice dice) {
        double share = boneShare(photon.foundPerCm);
        double absorbed =
                (1 - share) * Material.WATER.absorbed(photon.keV) + share * Material.BONE.absorbed(photon.keV);
        double bend = KleinNishina.bendWithin(photon.keV, photon.slack, photon.lot, dice);
        long bits = dice.nextLong();
        photon.fly(photon.flownMm);
        photon.turn(bend, dice);
        photon.keV = KleinNishina.keVAfter(photon.keV, bend);
        photon.slack -= bend;
        photon.lot = Dice.lower(bits);
        photon.scattered = true;
        return Queue.below(0, photon.slack) & Queue.below(absorbed, Dice.upper(bits));
    }

    /** From 0 for soft tissue to 1 for bone. Two absolute values clamp it without a branch. */
    private static double boneShare(double perCm) {
        return 0.5
                + (Math.abs(perCm - SOFT_PER_CM) - Math.abs(perCm - BONE_PER_CM)) * (0.5 / (BONE_PER_CM - SOFT_PER_CM));
    }

    /** 1 if a place, in voxels, is in the grid, or else 0. */
    private int inside(double i, double j, double k) {
        return Queue.below(i, nx)
                & Queue.below(j, ny)
                & Queue.below(k, nz)
                & ~(Queue.below(i, 0) | Queue.below(j, 0) | Queue.below(k, 0));
    }

    private int index(double i, double j, double k) {
        return (int) i + nx * ((int) j + ny * (int) k);
    }

    private double perCm(double i, double j, double k) {
        return inside(i, j, k) == 1 ? perCm[index(i, j, k)] : 0;
    }
}
