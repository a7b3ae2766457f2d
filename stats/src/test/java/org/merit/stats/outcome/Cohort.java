package org.merit.stats.outcome;

import java.util.Random;
import java.util.function.DoubleUnaryOperator;

/** Exponential times with a log hazard of beta times a normal score, and exponential censoring. */
final class Cohort {
    final double[] scores;
    final Survival survival;

    /** Times and scores pass through {@code coarsen}, which can make ties. */
    Cohort(Random random, int size, double beta, double censoringRate, DoubleUnaryOperator coarsen) {
        scores = new double[size];
        double[] times = new double[size];
        boolean[] events = new boolean[size];
        for (int i = 0; i < size; i++) {
            scores[i] = coarsen.applyAsDouble(random.nextGaussian());
            double event = random.nextExponential() / Math.exp(beta * scores[i]);
            double lost = random.nextExponential() / censoringRate;
            times[i] = coarsen.applyAsDouble(Math.min(event, lost));
            events[i] = event <= lost;
        }
        survival = new Survival(times, events);
    }

    static boolean[] flags(String digits) {
        boolean[] flags = new boolean[digits.length()];
        for (int i = 0; i < flags.length; i++) {
            flags[i] = digits.charAt(i) == '1';
        }
        return flags;
    }
}
