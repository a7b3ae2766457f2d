package org.merit.measure.nema;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.merit.core.Numbers;
import org.merit.core.image.Cropping;
import org.merit.core.image.Grid;
import org.merit.core.image.Smoothing;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;

/**
 * Finds the ring of six spheres, and tells them apart. After smoothing by about a sphere's size, a larger sphere keeps
 * more of its contrast, so contrast ranks them in whatever order they were mounted.
 */
final class SphereSearch {
    private static final double SMOOTHING_MM = 16;
    private static final double BACKGROUND_RING_MM = 92;
    private static final double END_MARGIN_MM = 24;
    private static final int PLAY_MM = 8;
    private static final double VISIBLE_SD = 4;
    private static final double LEAST_NOISE = 0.004;

    private final Volume image;
    private final Volume smooth;
    private final Body body;

    SphereSearch(Volume image, Volume coarse, Body body) {
        this.image = image;
        this.body = body;
        smooth = Smoothing.gaussian(coarse, SMOOTHING_MM);
    }

    /** One of the ring's six places, and the strongest contrast near it. */
    private record Place(int number, Vec3 nominal, Vec3 peak, double contrast) {}

    private record Ring(double alongMm, double angle, double level, double strength) {}

    /** The spheres, from the smallest up. */
    List<Sphere> spheres() {
        List<Ring> rings = new ArrayList<>();
        int reach = (int) (body.lengthMm() / 2 - END_MARGIN_MM);
        for (int along = -reach; along <= reach; along += 2) {
            rings.add(strongest(along));
        }
        Ring ring = rings.stream()
                .filter(other -> other.level() > 0)
                .max(Comparator.comparingDouble(Ring::strength))
                .orElseThrow(() -> Design.notThePhantom("its background is empty"));
        double noise = noise(rings, ring);
        List<Place> places = ranked(
                IntStream.range(0, 6).mapToObj(number -> place(ring, number)).toList(), noise);
        Predicate<Place> visible = place -> Math.abs(place.contrast()) > VISIBLE_SD * noise;
        if (!places.subList(2, 6).stream().allMatch(visible)) {
            throw Design.notThePhantom(
                    "only " + places.stream().filter(visible).count() + " spheres stand out on the 114 mm ring");
        }
        if (places.stream()
                        .filter(place -> place.contrast() < -VISIBLE_SD * noise)
                        .count()
                != (places.get(5).contrast() < 0 ? 2 : 0)) {
            throw Design.notThePhantom("the cold spheres are not the two largest");
        }
        if (places.get(0).contrast() > 0.7 * places.get(3).contrast()) {
            throw Design.notThePhantom("the spheres are too alike in size");
        }
        List<Sphere> found = new ArrayList<>();
        List<Vec3> offsets = new ArrayList<>();
        for (int size = 5; size >= 0; size--) {
            Place place = places.get(size);
            double diameter = Design.SPHERES_MM.get(size);
            Vec3 centre = visible.test(place)
                    ? centre(place.peak(), diameter, ring.level())
                    : place.nominal().plus(Samples.mean(offsets));
            offsets.add(centre.minus(place.nominal()));
            found.add(0, new Sphere(diameter, centre, size < 4 || place.contrast() > 0, visible.test(place)));
        }
        found.subList(4, 6).forEach(sphere -> requireSize(sphere, ring.level()));
        return found;
    }

    private Ring strongest(double alongMm) {
        double level = Samples.median(IntStream.range(0, 72)
                .mapToDouble(step ->
                        Samples.at(smooth, body.pose().polar(BACKGROUND_RING_MM, Math.PI * step / 36, alongMm))));
        return IntStream.range(0, 60)
                .mapToDouble(Math::toRadians)
                .mapToObj(angle -> new Ring(
                        alongMm,
                        angle,
                        level,
                        IntStream.range(0, 6)
                                .mapToDouble(
                                        number -> Math.abs(Samples.at(smooth, onRing(alongMm, angle, number)) - level))
                                .sum()))
                .max(Comparator.comparingDouble(Ring::strength))
                .orElseThrow();
    }

    private Vec3 onRing(double alongMm, double angle, double number) {
        return body.pose().polar(Design.RING_RADIUS_MM, angle + number * Math.PI / 3, alongMm);
    }

    /** The robust SD of the contrast, on the background's ring near the spheres. */
    private double noise(List<Ring> rings, Ring found) {
        double deviation = Samples.median(rings.stream()
                .filter(ring -> Math.abs(ring.alongMm() - found.alongMm()) <= 30)
                .flatMapToDouble(ring -> IntStream.range(0, 36)
                        .mapToDouble(step -> Math.abs(Samples.at(
                                                smooth,
                                                body.pose()
                                                        .polar(BACKGROUND_RING_MM, Math.PI * step / 18, ring.alongMm()))
                                        / ring.level()
                                - 1))));
        return Math.max(LEAST_NOISE, 1.4826 * deviation);
    }

    private Place place(Ring ring, int number) {
        Vec3 nominal = onRing(ring.alongMm(), ring.angle(), number);
        double sign = Math.signum(Samples.at(smooth, nominal) - ring.level());
        Grid near = Grid.centred(PLAY_MM + 1, PLAY_MM + 1, PLAY_MM + 1, new Vec3(2, 2, 2), nominal);
        Vec3 peak = IntStream.range(0, near.voxels())
                .mapToObj(voxel -> Samples.position(near, voxel))
                .filter(point -> point.minus(nominal).length() <= PLAY_MM)
                .max(Comparator.comparingDouble(point -> sign * Samples.at(smooth, point)))
                .orElseThrow();
        return new Place(number, nominal, peak, Samples.at(smooth, peak) / ring.level() - 1);
    }

    /** From the smallest up. Where noise could have swapped the two smallest, the usual order round the ring holds. */
    private static List<Place> ranked(List<Place> places, double noise) {
        List<Place> ranked = new ArrayList<>(places);
        ranked.sort(Comparator.comparingDouble(place ->
                place.contrast() < -VISIBLE_SD * noise ? Float.MAX_VALUE * -place.contrast() : place.contrast()));
        int step = ranked.get(3).number() - ranked.get(2).number();
        if (Math.floorMod(ranked.get(2).number() - step, 6) == ranked.get(0).number()
                && ranked.get(1).contrast() - ranked.get(0).contrast() < VISIBLE_SD * noise) {
            Collections.swap(ranked, 0, 1);
        }
        return ranked;
    }

    /** The centre of the excess over the background, in a soft window that follows it. */
    private Vec3 centre(Vec3 start, double diameterMm, double level) {
        double windowMm = diameterMm / 2 + 4 + image.grid().spacingMm().length() / 2;
        Volume patch = Cropping.to(image, Samples.around(image.grid(), start, windowMm + PLAY_MM));
        Vec3 centre = start;
        for (int step = 0; step < 8; step++) {
            Vec3 moment = Vec3.ZERO;
            double sum = 0;
            for (int voxel = 0; voxel < patch.values().length; voxel++) {
                Vec3 point = Samples.position(patch.grid(), voxel);
                double weight =
                        Math.max(0, Math.min(1, (windowMm - point.minus(centre).length()) / 4))
                                * (patch.values()[voxel] - level);
                moment = moment.plus(point.times(weight));
                sum += weight;
            }
            centre = moment.times(1 / sum);
            if (!(centre.minus(start).length() < PLAY_MM)) {
                return start;
            }
        }
        return centre;
    }

    /** A large sphere's contrast must last to near its wall, and be gone soon beyond it. */
    private void requireSize(Sphere sphere, double level) {
        DoubleUnaryOperator excess =
                diameter -> (Samples.circleMean(image, sphere.centre(), diameter) - level) * diameter * diameter;
        double core = sphere.diameterMm() / 2;
        double measured = core * Math.sqrt(excess.applyAsDouble(sphere.diameterMm() + 14) / excess.applyAsDouble(core));
        if (!(Math.abs(measured / sphere.diameterMm() - 1) < 0.2)) {
            throw Design.notThePhantom(
                    "the sphere that should be " + Numbers.plain(sphere.diameterMm()) + " mm across is not");
        }
    }
}
