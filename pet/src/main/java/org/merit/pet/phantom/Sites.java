package org.merit.pet.phantom;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.merit.core.image.Grid;
import org.merit.core.image.Vec3;

/** Finds room for lesions in one organ of one patient. Each lesion claims a ball that holds it. */
final class Sites {
    /** The least depth of a ball below the organ's surface. */
    static final double MARGIN_MM = 4;

    /** The least gap between two balls, so that neither lesion spills into the other's measurement. */
    static final double GAP_MM = 20;

    /** The least distance of a ball from where the images end, so that tissue surrounds it in the scan. */
    private static final double END_MM = 15;

    private static final int TRIES = 3000;

    private final Grid grid;
    private final float[] labels;
    private final float organ;
    private final Vec3 isocentre;
    private final double axialReachMm;
    private final double radialReachMm;
    private final double middleZ;
    private final double marginMm;
    private final int[] candidates;

    record Ball(Vec3 centre, double radiusMm) {}

    Sites(Patient patient, Tissue organ, LesionSettings settings) {
        this.grid = patient.labels().grid();
        this.labels = patient.labels().values();
        this.organ = organ.label();
        this.middleZ = grid.centre().z();
        this.isocentre = patient.isocentre();
        this.axialReachMm = settings.axialReachMm();
        this.radialReachMm = settings.radialReachMm();
        // With half a diagonal, every voxel that a lesion touches is the organ's.
        this.marginMm = Math.max(MARGIN_MM, grid.spacingMm().length() / 2);
        this.candidates = organVoxels();
    }

    /** Whether none of the organ is within the axial reach. */
    boolean isEmpty() {
        return candidates.length == 0;
    }

    /** A ball at a uniformly random place among those that are free, if one turns up. */
    Optional<Ball> random(double radiusMm, List<Ball> taken, UniformRandomProvider random) {
        for (int attempt = 0; attempt < TRIES; attempt++) {
            Vec3 centre = position(
                    candidates[random.nextInt(candidates.length)],
                    random.nextDouble() - 0.5,
                    random.nextDouble() - 0.5,
                    random.nextDouble() - 0.5);
            Ball ball = new Ball(centre, radiusMm);
            if (isFree(ball, taken, GAP_MM)) {
                return Optional.of(ball);
            }
        }
        return Optional.empty();
    }

    /** Up to {@code count} equal balls, each at the first free voxel, which packs them more tightly than chance does. */
    List<Ball> packed(int count, double radiusMm, double gapMm) {
        List<Ball> taken = new ArrayList<>();
        for (int n = 0; n < candidates.length && taken.size() < count; n++) {
            Ball ball = new Ball(position(candidates[n], 0, 0, 0), radiusMm);
            if (isFree(ball, taken, gapMm)) {
                taken.add(ball);
            }
        }
        return taken;
    }

    private int[] organVoxels() {
        int slice = grid.nx() * grid.ny();
        double middle = grid.indexOf(isocentre).z();
        double reach = axialReachMm / grid.spacingMm(2);
        int end = slice * (int) Math.min(grid.nz(), Math.round(middle + reach) + 1);
        IntStream.Builder found = IntStream.builder();
        for (int at = slice * (int) Math.max(0, Math.round(middle - reach)); at < end; at++) {
            if (labels[at] == organ) {
                found.add(at);
            }
        }
        return found.build().toArray();
    }

    private Vec3 position(int index, double di, double dj, double dk) {
        int row = index / grid.nx();
        int slice = row / grid.ny();
        return grid.position(index % grid.nx() + di, row % grid.ny() + dj, slice + dk);
    }

    /** Whether the voxel nearest to a point is the organ's. */
    boolean isOrgan(Vec3 point) {
        Vec3 index = grid.indexOf(point);
        return isOrgan(Math.rint(index.x()), 0, (int) Math.round(index.y()), (int) Math.round(index.z()));
    }

    boolean isFree(Ball ball, List<Ball> taken, double gapMm) {
        Vec3 offset = ball.centre().minus(isocentre);
        if (Math.abs(offset.z()) > axialReachMm
                || offset.x() * offset.x() + offset.y() * offset.y() > radialReachMm * radialReachMm) {
            return false;
        }
        if (Math.abs(ball.centre().z() - middleZ) + ball.radiusMm() + END_MM
                > grid.nz() * grid.stepK().z() / 2) {
            return false;
        }
        for (Ball other : taken) {
            if (other.centre().minus(ball.centre()).length() < other.radiusMm() + ball.radiusMm() + gapMm) {
                return false;
            }
        }
        Vec3 index = grid.indexOf(ball.centre());
        double radius = ball.radiusMm() + marginMm;
        // A few rows turn most places down, at a small part of the cost of them all.
        int stride = (int) (radius / grid.spacingMm(1) / 2) + 1;
        return isInside(index, radius, stride) && isInside(index, radius, 1);
    }

    /** Whether the voxel centres within a radius are all the organ's, looking at every {@code stride}-th row. */
    private boolean isInside(Vec3 index, double radiusMm, int stride) {
        Vec3 spacing = grid.spacingMm();
        for (int k = (int) Math.ceil(index.z() - radiusMm / spacing.z());
                k <= index.z() + radiusMm / spacing.z();
                k += stride) {
            for (int j = (int) Math.ceil(index.y() - radiusMm / spacing.y());
                    j <= index.y() + radiusMm / spacing.y();
                    j += stride) {
                double dy = (j - index.y()) * spacing.y();
                double dz = (k - index.z()) * spacing.z();
                double square = radiusMm * radiusMm - dy * dy - dz * dz;
                if (square >= 0 && !isOrgan(index.x(), Math.sqrt(square) / spacing.x(), j, k)) {
                    return false;
                }
            }
        }
        return true;
    }

    private boolean isOrgan(double middle, double half, int j, int k) {
        if (j < 0 || j >= grid.ny() || k < 0 || k >= grid.nz()) {
            return false;
        }
        for (int i = (int) Math.ceil(middle - half); i <= middle + half; i++) {
            if (i < 0 || i >= grid.nx() || labels[grid.index(i, j, k)] != organ) {
                return false;
            }
        }
        return true;
    }
}
