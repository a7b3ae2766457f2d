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
    private static final double WATER_PER_MM = Material.WATER.perMm(Photon.REST_KEV);
    private static final double SOFT_PER_MM = 1.1 * WATER_PER_MM;
    private static final double BONE_PER_MM = Material.BONE.perMm(Photon.REST_KEV);

    /** Matter lighter than this is air, where a positron is taken to meet a container or the skin. */
    private static final double AIR_DENSITY = 0.03;

    private final float[] perCm;
    private final int nx;
    private final int ny;
    private final int nz;
    private final Vec3 low;
    private final Vec3 high;
    private final double perMmX;
    private final double perMmY;
    private final double perMmZ;
    private final double mostPerMm;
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
        low = grid.position(-0.5, -0.5, -0.5);
        high = grid.position(nx - 0.5, ny - 0.5, nz - 0.5);
        perMmX = 1 / grid.spacingMm(0);
        perMmY = 1 / grid.spacingMm(1);
        perMmZ = 1 / grid.spacingMm(2);
        float most = 0;
        for (float value : perCm) {
            most = Math.max(most, value);
        }
        mostPerMm = Require.between("The greatest attenuation per cm", most, 0, 10) / 10;
        boreSquared = boreMm * boreMm;
    }

    /** Moves a positron along its direction, as far as this distance in water takes it through the voxels. */
    void slow(Photon positron, double waterMm) {
        double stepMm = 0.5 / Math.max(perMmX, Math.max(perMmY, perMmZ));
        for (double left = waterMm; left > 0; ) {
            double found = perMm(positron.x, positron.y, positron.z) / WATER_PER_MM;
            double density = found < AIR_DENSITY ? 1 : found;
            positron.fly(Math.min(stepMm, left / density));
            left -= stepMm * density;
        }
    }

    /**
     * Follows a photon by Woodcock's method: steps as in the densest voxel, most of which end in no interaction. It is
     * left where it last scattered.
     *
     * @return false if it was absorbed, or fell below the energy that matters
     */
    boolean pass(Photon photon, double leastKeV, Dice dice) {
        while (true) {
            double found = collide(photon, dice);
            if (found == 0) {
                return true;
            }
            double bone = boneShare(found);
            if (dice.uniform()
                    < (1 - bone) * Material.WATER.absorbed(photon.keV) + bone * Material.BONE.absorbed(photon.keV)) {
                return false;
            }
            double cosine = KleinNishina.cosine(photon.keV, dice);
            photon.keV = KleinNishina.keVAfter(photon.keV, cosine);
            if (photon.keV < leastKeV) {
                return false;
            }
            photon.turn(cosine, dice);
            photon.scattered = true;
        }
    }

    /** Moves a photon to its next interaction and gives the coefficient there at 511 keV, or 0 if it leaves. */
    private double collide(Photon photon, Dice dice) {
        double water = Material.WATER.growth(photon.keV);
        double bone = Material.BONE.growth(photon.keV);
        double bound = mostPerMm * bone;
        double mm = 0;
        double exitMm = Double.POSITIVE_INFINITY;
        double[] from = {photon.x, photon.y, photon.z};
        double[] along = {photon.ux, photon.uy, photon.uz};
        for (int axis = 0; axis < 3; axis++) {
            double a = (low.get(axis) - from[axis]) / along[axis];
            double b = (high.get(axis) - from[axis]) / along[axis];
            mm = Math.max(mm, Math.min(a, b));
            exitMm = Math.min(exitMm, Math.max(a, b));
        }
        while ((mm += dice.exponential() / bound) < exitMm) {
            double x = photon.x + mm * photon.ux;
            double y = photon.y + mm * photon.uy;
            double found = perMm(x, y, photon.z + mm * photon.uz);
            if (dice.uniform() * bound < found * (water + boneShare(found) * (bone - water))
                    && x * x + y * y < boreSquared) {
                photon.fly(mm);
                return found;
            }
        }
        return 0;
    }

    private static double boneShare(double perMm) {
        return Math.max(0, Math.min(1, (perMm - SOFT_PER_MM) / (BONE_PER_MM - SOFT_PER_MM)));
    }

    private double perMm(double x, double y, double z) {
        double i = (x - low.x()) * perMmX;
        double j = (y - low.y()) * perMmY;
        double k = (z - low.z()) * perMmZ;
        return i >= 0 && i < nx && j >= 0 && j < ny && k >= 0 && k < nz
                ? perCm[(int) i + nx * ((int) j + ny * (int) k)] / 10.0
                : 0;
    }
}
