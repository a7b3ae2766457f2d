package org.merit.pet.kinetics;

import java.util.Arrays;

/** A part of an input function: (value + slope s) exp(-rate s) at s minutes after its start, until the next piece starts. */
public record Piece(double startMin, double value, double slopePerMin, double ratePerMin) {
    /** The same curve, described from a later start. */
    Piece from(double laterMin) {
        double s = laterMin - startMin;
        double fall = StrictMath.exp(-ratePerMin * s);
        return new Piece(laterMin, (value + slopePerMin * s) * fall, slopePerMin * fall, ratePerMin);
    }

    /** The piece times exp(-decay s), convolved with exponentials of these rates, at s = {@code t}. */
    double convolved(double t, double decayPerMin, double... rates) {
        double[] once = Arrays.copyOf(rates, rates.length + 1);
        double[] twice = Arrays.copyOf(rates, rates.length + 2);
        once[rates.length] = ratePerMin + decayPerMin;
        Arrays.fill(twice, rates.length, twice.length, ratePerMin + decayPerMin);
        return (value == 0 ? 0 : value * Exponentials.convolved(t, once))
                + (slopePerMin == 0 ? 0 : slopePerMin * Exponentials.convolved(t, twice));
    }
}
