package org.merit.measure.suv;

import org.merit.core.InputException;
import org.merit.core.Numbers;

/**
 * The moment of an injection.
 *
 * @param dated whether {@code timeS} has a date; otherwise only its time of day counts
 */
public record Injection(double timeS, boolean dated) {
    public static final double DAY_S = 86_400;

    /** A dynamic scan may start before the injection, by at most this. */
    private static final double MAX_LEAD_S = 3600;

    private static final double MAX_HALF_LIVES = 10;
    private static final double SHORT_HALF_LIFE_S = 3 * 3600;

    /** Whether the injection has a date, and a scan at this time is possible after it. */
    public boolean fits(double scanS, Decay decay) {
        double uptakeS = scanS - timeS;
        return dated && uptakeS >= -MAX_LEAD_S && uptakeS <= MAX_HALF_LIVES * decay.halfLifeS();
    }

    /**
     * This injection on the calendar of a scan. Unless it {@link #fits}, it is put at its time of day between 23 h
     * before the scan and 1 h after it, which is safe only for a tracer that is gone within a day.
     *
     * @throws InputException if the day cannot be known, or the scan is over 10 half-lives later
     */
    public Injection placedBefore(double scanS, Decay decay) {
        if (fits(scanS, decay)) {
            return this;
        }
        if (decay.halfLifeS() >= SHORT_HALF_LIFE_S) {
            throw new InputException((dated ? "gives " + uptake(scanS) : "has no date") + ", and with a half-life of "
                    + Numbers.rounded(decay.halfLifeS() / 3600, 3) + " h the day cannot be inferred.");
        }
        Injection placed = new Injection(timeS + DAY_S * Math.floor((scanS + MAX_LEAD_S - timeS) / DAY_S), true);
        if (!placed.fits(scanS, decay)) {
            throw new InputException("gives " + placed.uptake(scanS) + ", which is over 10 half-lives.");
        }
        return placed;
    }

    /** Such as "an uptake time of 1.5 h". */
    public String uptake(double scanS) {
        return "an uptake time of " + Numbers.rounded((scanS - timeS) / 3600, 4) + " h";
    }
}
