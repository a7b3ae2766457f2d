package org.merit.stats.nogold;

import java.util.ArrayList;
import java.util.List;

/** Looks for the highest of an objective's local maxima. */
final class Maximum {
    /** The gain in log-likelihood at which a climb stops. */
    static final double FINE = 1e-6;

    private static final double COARSE = 1e-3;

    private Maximum() {}

    /** The fit of the data themselves. The correlated fit also climbs from the independent one. */
    static Ascent of(Objective objective) {
        Starts starts = new Starts(objective);
        List<double[]> all = new ArrayList<>(starts.factor());
        if (objective.coordinates().noise == Noise.CORRELATED) {
            all.addAll(starts.skewed());
            for (int k = 0; k < objective.sample().sums.length; k++) {
                all.addAll(starts.trusting(k));
            }
        }
        return best(objective, all).run(FINE);
    }

    /** The fit of a resample. */
    static Ascent ofResample(Objective objective, double[] original) {
        Starts starts = new Starts(objective);
        List<double[]> all = new ArrayList<>(starts.factor());
        if (objective.coordinates().noise == Noise.CORRELATED) {
            all.add(objective.coordinates().raised(original, 0.05));
        }
        return best(objective, all);
    }

    static Ascent best(Objective objective, List<double[]> starts) {
        Ascent best = objective.climb(starts.get(0), COARSE);
        for (double[] start : starts.subList(1, starts.size())) {
            Ascent other = objective.climb(start, COARSE);
            if (other.value() > best.value()) {
                best = other;
            }
        }
        return best;
    }
}
