package org.merit.measure.radiomics.intensity;

import org.merit.core.InputException;
import org.merit.core.Numbers;

/** A {@link Binning} fitted to one region. Levels that hold no voxel keep their place. */
public final class Levels {
    /** The most levels of an intensity-volume histogram, which needs no memory for each. */
    public static final int MAX_LEVELS = 100_000_000;

    /** What to do about too many levels. */
    public static final String MEND = "Check the image's unit (a width meant for SUV is far too fine for Bq/ml), or"
            + " choose wider bins or a fixed number of them.";

    /** In bins. It sends a value on an edge up, although a width such as 0.1 is not exact in binary. */
    private static final double EDGE = 1e-9;

    private final Binning binning;
    private final double start;
    /** This much intensity holds {@code bins} bins. */
    private final double span;

    private final double bins;
    private final double nudge;
    private final int count;

    /**
     * Fits the bins to a region's values. A constant region has one level under a fixed bin number.
     *
     * @param low where bins of a fixed size start; if infinite, at the minimum. Lower values join the first level
     * @param high where they end; if infinite, with the maximum's bin
     * @throws InputException if that gives more than {@code limit} levels
     */
    public Levels(Binning binning, Distribution values, double low, double high, int limit) {
        this.binning = binning;
        double from = Double.isFinite(low) ? low : values.min();
        double needed;
        if (binning instanceof Binning.Count fixed) {
            boolean constant = values.size() == 1;
            start = values.min();
            span = constant ? 1 : values.max() - start;
            bins = fixed.bins();
            nudge = 0;
            needed = constant ? 1 : bins;
        } else {
            if (binning instanceof Binning.Width fixed) {
                start = from;
                span = fixed.width();
            } else {
                start = Math.floor(from + 0.5) - 0.5;
                span = 1;
            }
            bins = 1;
            nudge = EDGE;
            needed = Double.isFinite(high) ? Math.ceil((high - start) / span - EDGE) : bin(values.max());
        }
        if (needed > limit) {
            throw new InputException("Intensities from " + Numbers.rounded(from, 4) + " to "
                    + Numbers.rounded(Double.isFinite(high) ? high : values.max(), 4) + " in " + binning.describe()
                    + " give " + Numbers.plain(needed) + " grey levels, and the limit is " + Numbers.plain(limit)
                    + ". " + MEND);
        }
        count = (int) Math.max(1, needed);
    }

    private double bin(double value) {
        return Math.floor(bins * (value - start) / span + nudge) + 1;
    }

    public int count() {
        return count;
    }

    /** The level of a value, from 1 to {@link #count}. */
    public int of(double value) {
        return Math.max(1, Math.min(count, (int) bin(value)));
    }

    public int[] of(double[] values) {
        int[] levels = new int[values.length];
        for (int n = 0; n < levels.length; n++) {
            levels[n] = of(values[n]);
        }
        return levels;
    }

    /** Whether levels are only numbers, with no tie to the intensity's unit. */
    boolean isRelative() {
        return binning instanceof Binning.Count;
    }

    /** What a level is reported as: its number under a fixed bin number, and otherwise its centre. */
    double intensity(int level) {
        return isRelative() ? level : start + (level - 0.5) * span;
    }
}
