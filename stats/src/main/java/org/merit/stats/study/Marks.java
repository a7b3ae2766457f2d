package org.merit.stats.study;

import java.util.Arrays;
import java.util.BitSet;

/**
 * One reader's marks under one method, in any order. Each has its nearest lesion and the distance to it, so that they
 * can be scored at any radius; a mark that came scored is at distance 0 from its lesion, or has none.
 */
final class Marks {
    private final BitSet read = new BitSet();
    private final BitSet ratedLesions = new BitSet();
    private int[] cases = new int[16];
    private int[] lesions = new int[16];
    private double[] ratings = new double[16];
    private double[] distancesMm = new double[0];
    private int count;

    /** The cases that were read, by their numbers on arrival. */
    BitSet read() {
        return read;
    }

    /** Whether this is the first time that a lesion is named, by its number on arrival. */
    boolean firstRating(int lesion) {
        boolean first = !ratedLesions.get(lesion);
        ratedLesions.set(lesion);
        return first;
    }

    /** The lesion counts from 0 within its case. */
    void add(int k, int lesion, double distanceMm, double rating) {
        if (count == cases.length) {
            cases = Arrays.copyOf(cases, 2 * count);
            lesions = Arrays.copyOf(lesions, 2 * count);
            ratings = Arrays.copyOf(ratings, 2 * count);
        }
        if (distanceMm > 0) {
            distancesMm = count < distancesMm.length ? distancesMm : Arrays.copyOf(distancesMm, cases.length);
            distancesMm[count] = distanceMm;
        }
        cases[count] = k;
        lesions[count] = lesion;
        ratings[count++] = rating + 0.0;
    }

    /** @param places each case's place in {@code sorted}, by its number on arrival */
    Reading scored(Cases sorted, int[] places, double radiusMm) {
        BitSet seen = new BitSet(sorted.size());
        for (int k = read.nextSetBit(0); k >= 0; k = read.nextSetBit(k + 1)) {
            seen.set(places[k]);
        }
        double[] lesionRatings = new double[sorted.lesionCount()];
        Arrays.fill(lesionRatings, Reading.UNMARKED);
        int[] first = new int[sorted.size() + 1];
        for (int mark = 0; mark < count; mark++) {
            int k = places[cases[mark]];
            if (hits(mark, radiusMm)) {
                int lesion = sorted.firstLesion(k) + lesions[mark];
                lesionRatings[lesion] = Math.max(lesionRatings[lesion], ratings[mark]);
            } else {
                first[k]++;
            }
        }
        for (int k = 0; k < sorted.size(); k++) {
            first[k + 1] += first[k];
        }
        // Each case is filled from its end, which leaves its start behind.
        double[] falseMarks = new double[first[sorted.size()]];
        for (int mark = 0; mark < count; mark++) {
            if (!hits(mark, radiusMm)) {
                falseMarks[--first[places[cases[mark]]]] = ratings[mark];
            }
        }
        for (int k = 0; k < sorted.size(); k++) {
            if (first[k + 1] - first[k] > 1) {
                sortDownwards(falseMarks, first[k], first[k + 1]);
            }
        }
        return new Reading(sorted, seen, first, falseMarks, lesionRatings);
    }

    private boolean hits(int mark, double radiusMm) {
        return lesions[mark] != Acceptance.NO_LESION
                && (mark >= distancesMm.length || Acceptance.within(distancesMm[mark], radiusMm));
    }

    private static void sortDownwards(double[] values, int from, int to) {
        Arrays.sort(values, from, to);
        for (int low = from, high = to - 1; low < high; low++, high--) {
            double value = values[low];
            values[low] = values[high];
            values[high] = value;
        }
    }
}
