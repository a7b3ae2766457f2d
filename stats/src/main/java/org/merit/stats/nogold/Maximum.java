package org.merit.stats.nogold;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Looks for the highest of an objective's local maxima, of which correlated noise has many.
 *
 * <p>A resample is searched from its own moments, like the data, and never from the data's fit. Climbs from there tend
 * to stay on the same peak where the resample has a higher one, which makes a ranking look far steadier than it is.
 */
final class Maximum {
    /** The gain in log-likelihood at which the climb for a reported fit stops. */
    static final double FINE = 1e-6;

    private static final double COARSE = 1e-3;
    /** The steps that each climb of a resample takes before the lower half of them are given up. */
    private static final int HEAT = 8;

    /** A fit with less noise than this, in SDs of a method, is tried again from each of the retreats. */
    private static final double RUGGED = 0.02;

    private static final double[] RETREATS = {0.2, 0.02, 0};

    private static final Comparator<Ascent> HIGHEST_FIRST =
            Comparator.comparingDouble(Ascent::value).reversed();

    private Maximum() {}

    /** The fit of the data themselves: every climb goes to its top. */
    static Ascent of(Objective objective, List<double[]> furtherStarts) {
        List<Ascent> climbs = climbs(objective);
        furtherStarts.forEach(start -> climbs.add(objective.from(start)));
        climbs.forEach(climb -> climb.run(COARSE));
        Ascent best = Collections.min(climbs, HIGHEST_FIRST).run(FINE);
        Coordinates coordinates = objective.coordinates();
        // Without noise to blur them, the ends of the truth's range make the likelihood rugged: step back and retry.
        for (double noise : RETREATS) {
            if (coordinates.leastNoise(best.x()) < RUGGED) {
                best = higher(
                        best,
                        objective.from(coordinates.raised(best.x(), noise)).run(FINE));
            }
        }
        return best;
    }

    private static Ascent higher(Ascent one, Ascent other) {
        return other.value() > one.value() ? other : one;
    }

    /** The fit of a resample: the same climbs, in heats that only the higher half survive. */
    static Ascent ofResample(Objective objective) {
        List<Ascent> climbs = climbs(objective);
        while (climbs.size() > 1) {
            climbs.forEach(climb -> climb.advance(COARSE, HEAT));
            climbs.sort(HIGHEST_FIRST);
            climbs = climbs.subList(0, climbs.size() / 2);
        }
        Ascent best = climbs.get(0);
        return best.converged() ? best : best.run(COARSE);
    }

    private static List<Ascent> climbs(Objective objective) {
        Starts starts = new Starts(objective);
        List<double[]> all = new ArrayList<>(starts.factor());
        if (objective.coordinates().noise == Noise.CORRELATED) {
            all.addAll(starts.skewed());
            all.addAll(starts.trustingEach());
        }
        return all.stream().map(objective::from).collect(Collectors.toCollection(ArrayList::new));
    }
}
