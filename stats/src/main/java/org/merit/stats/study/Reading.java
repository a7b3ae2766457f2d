package org.merit.stats.study;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntPredicate;

/**
 * What one reader said of the cases under one method, in one form for every paradigm: a rating for each lesion, and
 * marks that hit no lesion. A normal case's ROC or LROC rating is such a false mark, as is a wrong LROC localisation.
 * A higher rating is more suspicious. Arrays are shared, not copied, and must not be changed afterwards.
 */
public final class Reading {
    /** The rating of whatever was not marked. Two unmarked things tie. */
    public static final double UNMARKED = Double.NEGATIVE_INFINITY;

    private final Cases cases;
    private final BitSet read;
    private final int[] firstMarks;
    private final double[] falseMarks;
    private final double[] lesionRatings;
    // By case, or empty.
    private final double[] trueValues;
    private final double[] estimates;

    /**
     * @param firstMarks for each case, and one more: where its marks start in {@code falseMarks}
     * @param falseMarks within a case, from the highest down
     */
    public Reading(Cases cases, BitSet read, int[] firstMarks, double[] falseMarks, double[] lesionRatings) {
        if (firstMarks.length != cases.size() + 1 || lesionRatings.length != cases.lesionCount()) {
            throw new IllegalArgumentException("The marks do not fit the cases");
        }
        this.cases = cases;
        this.read = read;
        this.firstMarks = firstMarks;
        this.falseMarks = falseMarks;
        this.lesionRatings = lesionRatings;
        trueValues = new double[0];
        estimates = trueValues;
    }

    private Reading(Reading marked, double[] trueValues, double[] estimates) {
        cases = marked.cases;
        read = marked.read;
        firstMarks = marked.firstMarks;
        falseMarks = marked.falseMarks;
        lesionRatings = marked.lesionRatings;
        this.trueValues = trueValues;
        this.estimates = estimates;
    }

    /**
     * This reading with a true value and an estimate for each case, as EROC needs. An estimate is NaN where there is
     * none. Both are ignored on normal cases.
     */
    public Reading withEstimates(double[] trueValues, double[] estimates) {
        if (trueValues.length != cases.size() || estimates.length != cases.size()) {
            throw new IllegalArgumentException("There must be a true value and an estimate for each case");
        }
        return new Reading(this, trueValues, estimates);
    }

    /** Case k's estimate, or NaN. */
    public double estimate(int k) {
        return estimates.length == 0 ? Double.NaN : estimates[k];
    }

    /** What case k's estimate should have been, or NaN. */
    public double trueValue(int k) {
        return trueValues.length == 0 ? Double.NaN : trueValues[k];
    }

    /** A ROC reading: a rating for each case, or NaN where it was not read. */
    public static Reading rated(Cases cases, double[] ratings) {
        return rated(cases, ratings, k -> true);
    }

    /** An LROC reading, where {@code localized} says of a diseased case whether its lesion was found. */
    public static Reading rated(Cases cases, double[] ratings, IntPredicate localized) {
        BitSet read = new BitSet(cases.size());
        int[] first = new int[cases.size() + 1];
        double[] marks = new double[cases.size()];
        double[] lesions = new double[cases.lesionCount()];
        Arrays.fill(lesions, UNMARKED);
        int count = 0;
        for (int k = 0; k < cases.size(); k++) {
            if (!Double.isNaN(ratings[k])) {
                read.set(k);
                if (cases.diseased(k) && localized.test(k)) {
                    lesions[cases.firstLesion(k)] = ratings[k];
                } else {
                    marks[count++] = ratings[k];
                }
            }
            first[k + 1] = count;
        }
        return new Reading(cases, read, first, Arrays.copyOf(marks, count), lesions);
    }

    public Cases cases() {
        return cases;
    }

    public boolean read(int k) {
        return read.get(k);
    }

    /** How many cases were read: 0 if this reader did not use this method. */
    public int readCount() {
        return read.cardinality();
    }

    /** Case k has the false marks from {@code firstMark(k)} up to, but without, {@code firstMark(k + 1)}. */
    public int firstMark(int k) {
        return firstMarks[k];
    }

    /** A false mark's rating. Adding zero turns -0.0 into 0.0, here and below, so that sorting agrees with ==. */
    public double falseMark(int mark) {
        return falseMarks[mark] + 0.0;
    }

    public double highestFalseMark(int k) {
        return firstMarks[k + 1] > firstMarks[k] ? falseMark(firstMarks[k]) : UNMARKED;
    }

    public double lesionRating(int lesion) {
        return lesionRatings[lesion] + 0.0;
    }

    /** A case's ROC rating: its highest mark of either kind. */
    public double rating(int k) {
        double highest = highestFalseMark(k);
        for (int lesion = cases.firstLesion(k); lesion < cases.firstLesion(k + 1); lesion++) {
            highest = Math.max(highest, lesionRating(lesion));
        }
        return highest;
    }
}
