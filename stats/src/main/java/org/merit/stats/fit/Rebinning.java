package org.merit.stats.fit;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.merit.core.InputException;
import org.merit.stats.study.Cases;
import org.merit.stats.study.ReaderStudy;
import org.merit.stats.study.Reading;

/**
 * Turns ratings into the categories 1, 2, …, the same for every reader and method. A rating on a cut point goes to the
 * category above it. What was unmarked stays so.
 */
public final class Rebinning {
    private static final int TOP = 100;

    private final double[] cuts;
    private final boolean percent;

    private Rebinning(double[] cuts, boolean percent) {
        this.cuts = cuts;
        this.percent = percent;
    }

    /** Bins of equal width on a scale from 0 to 100. */
    public static Rebinning equalWidth(int bins) {
        if (bins < 2 || bins > TOP) {
            throw new InputException("The number of bins must be from 2 to 100, not " + bins + ".");
        }
        return new Rebinning(
                IntStream.range(1, bins)
                        .mapToDouble(i -> (double) TOP * i / bins)
                        .toArray(),
                true);
    }

    /** Bins between rising cut points, on any scale. */
    public static Rebinning at(List<Double> cutPoints) {
        double[] cuts = cutPoints.stream().mapToDouble(cut -> cut + 0.0).toArray();
        if (cuts.length == 0
                || !Arrays.stream(cuts).allMatch(Double::isFinite)
                || IntStream.range(1, cuts.length).anyMatch(i -> cuts[i] <= cuts[i - 1])) {
            throw new InputException("Cut points must be rising numbers, such as 20,40,60,80, not " + cutPoints + ".");
        }
        return new Rebinning(cuts, false);
    }

    public List<Double> cutPoints() {
        return Arrays.stream(cuts).boxed().toList();
    }

    /** @throws InputException if a rating is off the scale, or different ratings all fall in one bin */
    public ReaderStudy apply(ReaderStudy study) {
        Set<Double> used = new HashSet<>();
        List<Reading> readings =
                study.readings().stream().map(one -> apply(one, used)).toList();
        if (used.size() == 1) {
            throw new InputException(
                    "Every rating falls in the same bin, so nothing is left to analyse. The cut points are "
                            + cutPoints() + ": give ones that lie within the ratings' scale.");
        }
        return new ReaderStudy(study.paradigm(), study.methods(), study.readers(), study.cases(), readings);
    }

    private Reading apply(Reading reading, Set<Double> used) {
        Cases cases = reading.cases();
        BitSet read = new BitSet();
        IntStream.range(0, cases.size()).filter(reading::read).forEach(read::set);
        int[] firstMarks =
                IntStream.rangeClosed(0, cases.size()).map(reading::firstMark).toArray();
        double[] marks = new double[firstMarks[cases.size()]];
        double[] lesions = new double[cases.lesionCount()];
        Arrays.setAll(marks, mark -> bin(reading.falseMark(mark), used));
        Arrays.setAll(lesions, lesion -> bin(reading.lesionRating(lesion), used));
        return new Reading(cases, read, firstMarks, marks, lesions);
    }

    private double bin(double rating, Set<Double> used) {
        if (rating == Reading.UNMARKED) {
            return rating;
        }
        if (percent && (rating < 0 || rating > TOP)) {
            throw new InputException("Equal bins are for a scale from 0 to 100, but one rating is " + rating
                    + ". Give the cut points instead.");
        }
        int at = Arrays.binarySearch(cuts, rating);
        double bin = at >= 0 ? at + 2 : -at;
        used.add(bin);
        return bin;
    }
}
