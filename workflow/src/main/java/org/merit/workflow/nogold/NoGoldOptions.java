package org.merit.workflow.nogold;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Numbers;
import org.merit.core.Require;
import org.merit.core.Seed;
import org.merit.stats.nogold.Bootstrap;
import org.merit.stats.nogold.Bounds;
import org.merit.stats.nogold.Family;
import org.merit.stats.nogold.Model;
import org.merit.stats.study.Ids;

/**
 * How to rank.
 *
 * @param model on the scale of the readings, so in logarithms if they are
 * @param log whether the readings are natural logarithms of what was measured
 */
public record NoGoldOptions(Model model, boolean log, int resamples, Seed seed) {
    public static final int RESAMPLES = 1000;
    private static final int LEAST_RESAMPLES = 10;

    public static NoGoldOptions defaults(Seed seed) {
        return new NoGoldOptions(Model.DEFAULT, false, RESAMPLES, seed);
    }

    /**
     * From the options as users write them.
     *
     * @param bounds none, or the lowest and highest true value before any logarithm is taken
     */
    public static NoGoldOptions parse(String family, List<Double> bounds, boolean log, double resamples, Seed seed) {
        int count = (int) Require.between("--resamples", resamples, LEAST_RESAMPLES, Bootstrap.MAX_RESAMPLES);
        if (count != resamples) {
            throw new InputException("--resamples must be a whole number, but is " + Numbers.plain(resamples) + ".");
        }
        return new NoGoldOptions(new Model(family(family), bounds(bounds, log), List.of(), null), log, count, seed);
    }

    NoGoldOptions with(Model other) {
        return new NoGoldOptions(other, log, resamples, seed);
    }

    /** A value on the readings' scale, in the units that were measured. */
    double measured(double value) {
        return log ? Math.exp(value) : value;
    }

    private static Family family(String name) {
        List<String> known = Stream.of(Family.values()).map(ReasonWords::key).toList();
        int place = known.indexOf(name.strip().toLowerCase(Locale.ROOT).replaceAll("[_ ]", "-"));
        if (place < 0) {
            throw new InputException("--truth names the distribution of the true values, " + String.join(" or ", known)
                    + ", but is " + Ids.quote(name) + ". Give a table of known true values as --calibration.");
        }
        return Family.values()[place];
    }

    private static @Nullable Bounds bounds(List<Double> ends, boolean log) {
        if (ends.isEmpty()) {
            return null;
        }
        if (ends.size() != 2 || !(ends.get(0) < ends.get(1) && ends.get(1) - ends.get(0) < 1e100)) {
            throw new InputException("--bounds takes the lowest and then the highest true value, as in --bounds 2,80.");
        }
        if (log && ends.get(0) <= 0) {
            throw new InputException(
                    "With --log, --bounds must be above 0. Give them in the table's units, not as logarithms.");
        }
        return log ? new Bounds(Math.log(ends.get(0)), Math.log(ends.get(1))) : new Bounds(ends.get(0), ends.get(1));
    }
}
