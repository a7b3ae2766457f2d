package org.merit.stats.power;

import java.util.Optional;
import java.util.function.IntPredicate;

/**
 * The fewest cases that give so many readers a target power.
 *
 * @param cases 0 if no number up to {@link #MOST_CASES} does
 * @param power with that many cases; or, if the target is out of reach, the most that any number gives
 * @param steadyFrom where power is jagged, the number from which it stays at the target; otherwise {@code cases}
 */
public record SampleSize(int readers, int cases, double power, int steadyFrom) {
    public static final int MOST_CASES = 1_000_000;
    public static final int MOST_READERS = 1000;
    /** Two of each class are the fewest that give a variance. */
    public static final int LEAST_CASES = 4;

    /**
     * Walks up in small steps before it bisects. With few readers power can fall again as cases are added, since the
     * degrees of freedom sink to those of the readers.
     */
    public static SampleSize of(PowerModel model, int readers, double target) {
        IntPredicate enough = cases -> model.power(readers, cases) >= target;
        int low = LEAST_CASES - 1;
        int high = LEAST_CASES;
        double most = 0;
        for (double power = model.power(readers, high); !(power >= target); power = model.power(readers, high)) {
            most = Math.max(most, power);
            if (high == MOST_CASES) {
                return new SampleSize(readers, 0, most, 0);
            }
            low = high;
            high = Math.min(MOST_CASES, high + 1 + high / 16);
        }
        while (high - low > 1) {
            int middle = (low + high) / 2;
            if (enough.test(middle)) {
                high = middle;
            } else {
                low = middle;
            }
        }
        int least = high;
        int steady = high;
        // A tooth is as high as the rise in power over a few times √n cases.
        int reach = model.jagged() ? 50 + (int) (10 * Math.sqrt(high)) : 0;
        for (int cases = Math.max(LEAST_CASES, high - reach); cases <= high + reach; cases++) {
            if (enough.test(cases)) {
                least = Math.min(least, cases);
            } else {
                steady = Math.max(steady, cases + 1);
            }
        }
        return new SampleSize(readers, least, model.power(readers, least), steady);
    }

    /** The size with the fewest readers, above a number that is too few, for whom the target is within reach. */
    public static Optional<SampleSize> withMoreReaders(PowerModel model, int tooFew, double target) {
        int low = tooFew;
        SampleSize best = of(model, MOST_READERS, target);
        if (!best.reachable()) {
            return Optional.empty();
        }
        while (best.readers - low > 1) {
            SampleSize middle = of(model, (low + best.readers) / 2, target);
            if (middle.reachable()) {
                best = middle;
            } else {
                low = middle.readers;
            }
        }
        return Optional.of(best);
    }

    public boolean reachable() {
        return cases > 0;
    }
}
