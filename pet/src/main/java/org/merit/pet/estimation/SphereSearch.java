package org.merit.pet.estimation;

import java.util.Comparator;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.merit.core.Require;
import org.merit.core.Workers;
import org.merit.core.image.Grid;
import org.merit.core.image.Vec3;
import org.merit.pet.projector.Projected;
import org.merit.pet.reconstruction.LineTerms;
import org.merit.pet.scanner.Scanner;

/**
 * The scanning-linear estimator in the projections: the sphere, of any height, that best explains the counts beyond a
 * background. It tries four diameters to the octave, each at its best place, and interpolates between them.
 *
 * @param searchMm how far from the lesion's true centre it looks
 */
public record SphereSearch(double minDiameterMm, double maxDiameterMm, double searchMm) {
    public static final SphereSearch DEFAULT = new SphereSearch(4, 48, 10);

    private static final int SIZES_PER_OCTAVE = 4;
    private static final double FINEST_STEP_MM = 0.02;

    public SphereSearch {
        Require.between("min_diameter_mm", minDiameterMm, 1, 100);
        Require.between("max_diameter_mm", maxDiameterMm, 1.5 * minDiameterMm, 200);
        Require.between("search_mm", searchMm, 2, 30);
    }

    /**
     * A lesion as a sphere of even uptake.
     *
     * @param centre in the patient's frame
     * @param atLimit whether the best diameter or place is at an end of those tried
     */
    public record Sphere(Vec3 centre, double diameterMm, double suv, boolean atLimit) {
        public static final Sphere NONE =
                new Sphere(new Vec3(Double.NaN, Double.NaN, Double.NaN), Double.NaN, Double.NaN, false);

        public double volumeMl() {
            return Math.PI / 6000 * diameterMm * diameterMm * diameterMm;
        }
    }

    /**
     * Finds one lesion. The background is the patient's regions at their levels, with this lesion at that of the tissue
     * around it. The sphere is hot unless the lesion's level is the lower of the two.
     *
     * @param lesion its place in the patient's list
     */
    public Sphere find(Partition partition, int lesion, double[] levels, Scanner scanner, LineTerms terms) {
        Vec3 isocentre = partition.patient().isocentre();
        Vec3 point = partition.patient().lesions().get(lesion).centre().minus(isocentre);
        GaussianModel model = new GaussianModel(scanner);
        Vec3 reach = new Vec3(1, 1, 1).times(maxDiameterMm / 2 + searchMm);
        Grid grid = model.around(point.minus(reach), point.plus(reach)).orElse(null);
        if (grid == null) {
            return Sphere.NONE;
        }
        int own = partition.tissues().size() + lesion;
        double around = partition.host(lesion) < 0 ? 0 : levels[partition.host(lesion)];
        double[] without = levels.clone();
        without[own] = around;
        int steps =
                (int) Math.ceil(SIZES_PER_OCTAVE * StrictMath.log(maxDiameterMm / minDiameterMm) / StrictMath.log(2));
        List<BlurredSphere> spheres = IntStream.rangeClosed(0, steps)
                .mapToObj(n -> new BlurredSphere(diameterMm((double) n / steps), model.sampledSigmaMm(grid)))
                .toList();
        Projected background = model.lines(partition.paint(without).moved(isocentre.times(-1)), Workers.ONE)
                .get();
        Evidence evidence = new Evidence(model, terms, background, spheres, grid, point);
        int sign = levels[own] < around ? -1 : 1;
        List<Evidence.Match> matches = IntStream.rangeClosed(0, steps)
                .mapToObj(n -> place(
                        centre -> evidence.match(n, centre),
                        sign,
                        point,
                        Math.max(grid.spacingMm(0), diameterMm((double) n / steps) / 4)))
                .toList();
        Sphere found = between(matches, sign, point);
        return new Sphere(found.centre().plus(isocentre), found.diameterMm(), around + found.suv(), found.atLimit());
    }

    private double diameterMm(double share) {
        return minDiameterMm * StrictMath.pow(maxDiameterMm / minDiameterMm, share);
    }

    /** The best of a lattice that is fixed in the scanner, so that the truth is no point of it, and then ever finer steps. */
    private Evidence.Match place(Function<Vec3, Evidence.Match> match, int sign, Vec3 point, double widestMm) {
        double latticeMm = Math.min(widestMm, searchMm);
        Comparator<Evidence.Match> better = Comparator.comparingDouble(one -> sign * one.objective());
        BiFunction<Vec3, Stream<Vec3>, Evidence.Match> best = (from, moves) -> moves.map(from::plus)
                .filter(centre -> centre.minus(point).length() <= searchMm)
                .map(match)
                .max(better)
                .orElseThrow();
        Vec3 nearest = new Vec3(
                Math.rint(point.x() / latticeMm), Math.rint(point.y() / latticeMm), Math.rint(point.z() / latticeMm));
        Evidence.Match found = best.apply(
                nearest.times(latticeMm),
                cube((int) Math.ceil(searchMm / latticeMm)).map(move -> move.times(latticeMm)));
        for (double stepMm = latticeMm / 2; stepMm > FINEST_STEP_MM; ) {
            double step = stepMm;
            Evidence.Match next = best.apply(
                    found.centre(), cube(1).filter(move -> move.length() <= 1).map(move -> move.times(step)));
            if (better.compare(next, found) > 0) {
                found = next;
            } else {
                stepMm /= 2;
            }
        }
        return found;
    }

    private static Stream<Vec3> cube(int reach) {
        int side = 2 * reach + 1;
        return IntStream.range(0, side * side * side)
                .mapToObj(n -> new Vec3(
                        n % side - reach,
                        Math.floorDiv(n, side) % side - reach,
                        Math.floorDiv(n, side * side) - reach));
    }

    /** The top of a parabola through the logarithms of the best objective and its neighbours. The SUV is the height. */
    private Sphere between(List<Evidence.Match> matches, int sign, Vec3 point) {
        int steps = matches.size() - 1;
        int best = IntStream.rangeClosed(0, steps)
                .boxed()
                .max(Comparator.comparingDouble(n -> sign * matches.get(n).objective()))
                .orElseThrow();
        Evidence.Match top = matches.get(best);
        if (!(sign * top.objective() > 0)) {
            return Sphere.NONE;
        }
        boolean inner = best > 0 && best < steps;
        double shift = 0;
        double height = top.height();
        if (inner
                && sign * matches.get(best - 1).objective() > 0
                && sign * matches.get(best + 1).objective() > 0) {
            double below = StrictMath.log(matches.get(best - 1).objective() / top.objective());
            double above = StrictMath.log(matches.get(best + 1).objective() / top.objective());
            shift = below + above < 0 ? (below - above) / (2 * (below + above)) : 0;
            below = StrictMath.log(matches.get(best - 1).height() / height);
            above = StrictMath.log(matches.get(best + 1).height() / height);
            height *= StrictMath.exp(shift * (above - below) / 2 + shift * shift * (above + below) / 2);
        }
        boolean atEdge = top.centre().minus(point).length() > searchMm - 5 * FINEST_STEP_MM;
        return new Sphere(top.centre(), diameterMm((best + shift) / steps), height, !inner || atEdge);
    }
}
