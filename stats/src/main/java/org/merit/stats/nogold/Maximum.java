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

    private static final Comparator<Ascent> HIGHEST_FIRST =
            Comparator.comparingDouble(Ascent::value).reversed();

    private Maximum() {}

    /** The fit of the data themselves: every climb goes to its top. */
    static Ascent of(Objective objective) {
        List<Ascent> climbs = climbs(objective);
        climbs.forEach(climb -> climb.run(COARSE));
        return Collections.min(climbs, HIGHEST_FIRST).run(FINE);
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
            for (int k = 0; k < objective.sample().sums.length; k++) {
                all.addAll(starts.trusting(k));
            }
        }
        return all.stream().map(objective::from).collect(Collectors.toCollection(ArrayList::new));
    }
}
