package org.merit.pet.events;

import org.merit.core.InputException;
import org.merit.core.Numbers;
import org.merit.core.Require;

/** A stretch of a list, from its first time mark. It takes the events after the marks from its start to before its end. */
public record Window(double startS, double endS) {
    public static final Window ALL = new Window(0, Double.POSITIVE_INFINITY);

    public Window {
        Require.between("--start-s", startS, 0, 1e6);
        if (!(endS > startS)) {
            throw new InputException("--end-s must be after --start-s, but they are " + Numbers.plain(endS) + " and "
                    + Numbers.plain(startS) + ".");
        }
    }

    /**
     * The same events, with both ends on time marks of a list that lasts so long.
     *
     * @throws InputException if it reaches beyond the list, or holds no mark
     */
    public Window within(double durationS, long intervalMs) {
        double start = onMark(startS, intervalMs);
        double end = Double.isFinite(endS) ? onMark(endS, intervalMs) : durationS;
        if (start >= end || end > durationS) {
            throw new InputException("It lasts " + Numbers.plain(durationS) + " s, with a time mark every " + intervalMs
                    + " ms. Choose --start-s and --end-s within that, and at least one mark apart.");
        }
        return new Window(start, end);
    }

    boolean holds(long elapsedMs) {
        return elapsedMs / 1000.0 >= startS && elapsedMs / 1000.0 < endS;
    }

    private static double onMark(double seconds, long intervalMs) {
        return Math.ceil(seconds * 1000 / intervalMs - 1e-6) * (double) intervalMs / 1000;
    }
}
