package org.merit.pet.phantom;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.merit.core.Seed;
import org.merit.core.image.Grid;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.pet.phantom.Sites.Ball;

/** Draws the places and sizes of lesions in one patient, without putting any in. */
public final class LesionPlaces {
    private static final int LAYOUTS = 20;
    private static final double SHRINK = 0.9;

    private final LesionSettings settings;
    private final Sites sites;
    private final List<Ball> lesions;

    LesionPlaces(Patient patient, Tissue organ, LesionSettings settings) {
        this.settings = settings;
        this.sites = new Sites(patient, organ, settings);
        this.lesions = patient.lesions().stream()
                .map(lesion -> new Ball(lesion.centre(), reachMm(lesion.diameterMm())))
                .toList();
    }

    /** The places of a patient with lesions, drawn for one who has none. */
    public List<Place> ofOneOrMore(Seed seed) {
        Range counts = settings.perPatient();
        return layout(
                seed.derive("count").random().nextInt((int) Math.max(1, counts.low()), (int) counts.high() + 1), seed);
    }

    /**
     * Places where one more lesion could lie, each drawn on its own, so that they may overlap. There are fewer than
     * {@code count} if room is hard to find.
     */
    public List<Vec3> free(int count, Seed seed) {
        UniformRandomProvider random = seed.random();
        List<Vec3> places = new ArrayList<>();
        for (int misses = 0; places.size() < count && misses < LAYOUTS && !sites.isEmpty(); ) {
            Optional<Ball> ball = sites.random(reachMm(settings.diameterMm().draw(random)), lesions, random);
            ball.ifPresent(found -> places.add(found.centre()));
            misses += ball.isPresent() ? 0 : 1;
        }
        return places;
    }

    /** 1 at each voxel of an aligned grid where the smallest lesion could lie, to within half a voxel, and else 0. */
    public Volume region(Grid grid) {
        double radiusMm = Math.max(0, reachMm(settings.diameterMm().low()) - grid.spacingMm(0) / 2);
        Volume region = Volume.zeros(grid, Unit.FRACTION);
        for (int k = 0; k < grid.nz(); k++) {
            for (int j = 0; j < grid.ny(); j++) {
                for (int i = 0; i < grid.nx(); i++) {
                    Vec3 centre = grid.position(i, j, k);
                    if (sites.isOrgan(centre) && sites.isFree(new Ball(centre, radiusMm), List.of(), 0)) {
                        region.values()[grid.index(i, j, k)] = 1;
                    }
                }
            }
        }
        return region;
    }

    /** Lesions that keep clear of each other. */
    List<Place> layout(int count, Seed seed) {
        UniformRandomProvider sizes = seed.derive("sizes").random();
        double[] diameters = DoubleStream.generate(() -> settings.diameterMm().draw(sizes))
                .limit(count)
                .toArray();
        List<Ball> balls = balls(diameters, seed.derive("places").random());
        return IntStream.range(0, balls.size())
                .mapToObj(n -> new Place(
                        balls.get(n).centre(),
                        diameters[n] * Math.min(1, balls.get(n).radiusMm() / reachMm(diameters[n]))))
                .toList();
    }

    private List<Ball> balls(double[] diameters, UniformRandomProvider random) {
        for (int layout = 0; layout < LAYOUTS && !sites.isEmpty(); layout++) {
            List<Ball> balls = new ArrayList<>();
            for (int n = 0; n < diameters.length && n == balls.size(); n++) {
                sites.random(reachMm(diameters[n]), balls, random).ifPresent(balls::add);
            }
            if (balls.size() == diameters.length) {
                return balls;
            }
        }
        // A torso's organ can be a little tighter in shape than the smallest torso's. Its largest lesions then shrink.
        List<Ball> balls = List.of();
        for (double scale = 1; scale > 0.1 && balls.size() < diameters.length; scale *= SHRINK) {
            balls = sites.packed(
                    diameters.length, scale * reachMm(settings.diameterMm().high()), scale * Sites.GAP_MM);
        }
        return balls;
    }

    private double reachMm(double diameterMm) {
        return Shape.reachMm(diameterMm, settings.irregularity());
    }
}
