package org.merit.pet.nema;

/** A simulated figure, or NaN; and its standard error from counting, or NaN where that is not worked out. */
public record Estimate(double value, double standardError) {
    public Estimate(double value) {
        this(value, Double.NaN);
    }

    public Estimate times(double factor) {
        return new Estimate(factor * value, factor * standardError);
    }
}
