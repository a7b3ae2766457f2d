package org.merit.measure.registration;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.merit.core.Workers;
import org.merit.core.image.Grid;
import org.merit.core.image.Interpolation;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.measure.registration.Similarity.Fit;

/** Where to start climbing. Two scans seldom share an origin, and one may show only a part of the other. */
final class Starts {
    private static final int MAX_PLACES = 30_000;
    private static final int BEST_PLACES = 6;
    private static final double TURN_DEGREES = 25;

    private Starts() {}

    /**
     * The headers' own positions; centre on centre, straight and turned; and the best of a search that puts the samples'
     * centre all over the other image's body.
     */
    static List<Rigid> of(Similarity similarity, double spacingMm, Workers workers) {
        Vec3 centre = similarity.samples().centre();
        Volume other = similarity.other();
        Vec3 shift = Samples.of(other, other, 4000).centre().minus(centre);
        List<Rigid> starts = new ArrayList<>(List.of(Rigid.IDENTITY, Rigid.shift(shift)));
        for (Vec3 axis : List.of(Rigid.IDENTITY.x(), Rigid.IDENTITY.y(), Rigid.IDENTITY.z())) {
            starts.add(Rigid.of(axis.times(TURN_DEGREES), centre, shift));
            starts.add(Rigid.of(axis.times(-TURN_DEGREES), centre, shift));
        }
        List<Vec3> places = places(other, spacingMm);
        List<Fit> fits = workers.map(
                places.size(), n -> similarity.fit(Rigid.shift(places.get(n).minus(centre)), Workers.ONE));
        distinct(fits, similarity.samples(), 2.5 * spacingMm, BEST_PLACES).forEach(fit -> starts.add(fit.motion()));
        return starts;
    }

    /** The best few fits, best first, leaving out any that is near a better one. */
    static List<Fit> distinct(List<Fit> fits, Samples samples, double apartMm, int most) {
        List<Fit> kept = new ArrayList<>();
        for (Fit fit : fits.stream()
                .sorted(Comparator.comparingDouble(Fit::merit).reversed())
                .toList()) {
            if (kept.size() < most
                    && kept.stream().allMatch(better -> samples.distanceMm(better.motion(), fit.motion()) > apartMm)) {
                kept.add(fit);
            }
        }
        return kept;
    }

    private static List<Vec3> places(Volume image, double spacingMm) {
        Grid grid = image.grid();
        double stepMm = Math.max(1.5 * spacingMm, StrictMath.cbrt(1000 * grid.voxelMl() * grid.voxels() / MAX_PLACES));
        int[] count = new int[3];
        Arrays.setAll(count, axis ->
                (int) Math.min(grid.size(axis), Math.ceil(grid.size(axis) * grid.spacingMm(axis) / stepMm)));
        List<Vec3> places = new ArrayList<>();
        for (int n = 0; n < count[0] * count[1] * count[2]; n++) {
            double i = (n % count[0] + 0.5) * grid.nx() / count[0] - 0.5;
            int row = n / count[0];
            int layer = row / count[1];
            double j = (row % count[1] + 0.5) * grid.ny() / count[1] - 0.5;
            double k = (layer + 0.5) * grid.nz() / count[2] - 0.5;
            if (Interpolation.linearAt(image, i, j, k) > Samples.BODY) {
                places.add(grid.position(i, j, k));
            }
        }
        return places;
    }
}
