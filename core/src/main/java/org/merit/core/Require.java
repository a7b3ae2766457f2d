package org.merit.core;

/** Range checks whose messages name the value as the user spells it. All refuse NaN and infinities. */
public final class Require {
    private Require() {}

    public static double positive(String name, double value) {
        if (!(value > 0 && Double.isFinite(value))) {
            throw new InputException(name + " must be above 0, but is " + Numbers.plain(value) + ".");
        }
        return value;
    }

    public static double between(String name, double value, double least, double most) {
        if (!(value >= least && value <= most)) {
            throw new InputException(name + " must be from " + Numbers.plain(least) + " to " + Numbers.plain(most)
                    + ", but is " + Numbers.plain(value) + ".");
        }
        return value;
    }
}
