package org.merit.workflow.outcome;

import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Numbers;
import org.merit.stats.outcome.Survival;

/** The time by which events are counted. */
public final class Horizons {
    private Horizons() {}

    /** The horizon that was asked for, if it lies between the first event and the last follow-up; or the usual one. */
    public static double choose(Survival survival, @Nullable Double asked) {
        if (survival.eventCount() == 0) {
            throw new InputException("No patient had the event, so no score can be judged. Check --event.");
        }
        if (asked == null) {
            return usual(survival);
        }
        double first = eventTimes(survival)[0];
        if (asked < first || asked > survival.lastTime()) {
            throw new InputException("--horizon is " + Numbers.plain(asked) + ", but the first event is at "
                    + Numbers.plain(first) + " and follow-up ends at " + Numbers.plain(survival.lastTime())
                    + ". Give a time between them, in the table's own unit.");
        }
        return asked;
    }

    /** The last event time beyond which a fifth of the patients are still followed, or else the first. No score enters it. */
    public static double usual(Survival survival) {
        double[] times = IntStream.range(0, survival.size())
                .mapToDouble(survival::time)
                .sorted()
                .toArray();
        double limit = times[times.length - (times.length + 4) / 5];
        double[] events = eventTimes(survival);
        int last = 0;
        while (last + 1 < events.length && events[last + 1] < limit) {
            last++;
        }
        return events[last];
    }

    private static double[] eventTimes(Survival survival) {
        return IntStream.range(0, survival.size())
                .filter(survival::event)
                .mapToDouble(survival::time)
                .sorted()
                .toArray();
    }
}
