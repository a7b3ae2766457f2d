package org.merit.workflow.observer;

import java.util.Arrays;
import java.util.BitSet;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.merit.core.Numbers;
import org.merit.stats.figure.ErocArea;
import org.merit.stats.figure.Placements;
import org.merit.stats.mrmc.Design;
import org.merit.stats.mrmc.Generalize;
import org.merit.stats.study.Cases;
import org.merit.stats.study.Paradigm;
import org.merit.stats.study.ReaderStudy;
import org.merit.stats.study.Reading;
import org.merit.workflow.comparison.Prose;

/** Warns of what commonly goes wrong in a reader study's data. Nothing here changes a result. */
record Cautions(ReaderStudy study, Consumer<String> warnings) {
    private static final int FEW_READERS = 3;
    private static final int FEW_CASES = 10;
    /** With more distinct ratings than this a scale is taken as continuous, so that ties at its top mean a cap. */
    private static final int MOST_CATEGORIES = 20;

    void check(Analysis leading, @Nullable Double threshold) {
        scale(leading);
        size(leading);
        if (study.paradigm() == Paradigm.ROC) {
            warnOf(
                    Cautions::looksCapped,
                    "The ratings look capped for ",
                    ": normal and diseased cases tie at the highest value, which hides their order. Use the scores from before any clipping or rounding.");
            if (threshold == null && !(leading.figure() instanceof ErocArea)) {
                warnOf(
                        reading -> distinctRatings(reading, 3) < 3,
                        "There are at most two distinct ratings for ",
                        ", so the curve has at most one point and its area understates performance. For yes-or-no answers use --figure sensitivity,specificity with --threshold.");
            }
        }
        if (threshold != null) {
            threshold(threshold);
        }
    }

    private void scale(Analysis leading) {
        String mend =
                ". Merit takes a higher rating as more suspicious and never flips a scale: check its direction, and the truth.";
        if (study.paradigm() == Paradigm.FROC) {
            warnOf(Cautions::lesionsRatedLower, "Marked lesions are rated well below false marks for ", mend);
            return;
        }
        Map<List<String>, Double> known = new HashMap<>();
        if (Placements.describe(leading.figure())) {
            leading.result()
                    .readerFigures()
                    .forEach(one -> known.put(
                            List.of(one.method(), one.reader()), one.interval().estimate()));
        }
        warnOfCells(
                cell -> {
                    Reading reading = study.readings().get(cell);
                    return belowChance(
                            reading,
                            known.computeIfAbsent(
                                    List.of(method(cell), reader(cell)), key -> new Placements(reading).auc()));
                },
                "The AUC is well below 0.5 for ",
                mend);
    }

    /** Beyond what guessing gives once in a hundred times, by the Mann-Whitney variance. */
    private static boolean belowChance(Reading reading, double auc) {
        if (!(auc < 0.45)) {
            return false;
        }
        double diseased = IntStream.range(0, reading.cases().size())
                .filter(k -> reading.read(k) && reading.cases().diseased(k))
                .count();
        double normal = reading.readCount() - diseased;
        return auc < 0.1 || auc < 0.5 - 2.33 * Math.sqrt((normal + diseased + 1) / (12 * normal * diseased));
    }

    /** By Welch's statistic, since unmarked lesions and cases keep a reversed FROC study's areas near 0.5 or above. */
    private static boolean lesionsRatedLower(Reading reading) {
        double[] hits = IntStream.range(0, reading.cases().lesionCount())
                .mapToDouble(reading::lesionRating)
                .filter(Double::isFinite)
                .toArray();
        double[] misses = IntStream.range(0, reading.firstMark(reading.cases().size()))
                .mapToDouble(reading::falseMark)
                .filter(Double::isFinite)
                .toArray();
        return Math.min(hits.length, misses.length) >= 5
                && mean(misses) - mean(hits) > 3 * Math.sqrt(varianceOfMean(hits) + varianceOfMean(misses));
    }

    private static double mean(double[] values) {
        return Arrays.stream(values).sum() / values.length;
    }

    private static double varianceOfMean(double[] values) {
        double mean = mean(values);
        return Arrays.stream(values)
                        .map(value -> (value - mean) * (value - mean))
                        .sum()
                / (values.length - 1)
                / values.length;
    }

    private void size(Analysis leading) {
        int readers = leading.mostReaders();
        if (leading.result().generalize() != Generalize.CASES && readers <= FEW_READERS) {
            warnings.accept(
                    "With " + readers + " readers"
                            + (leading.result().design() == Design.FULLY_CROSSED ? "" : " a method")
                            + ", how much readers vary is poorly known and intervals are wide or unsteady. --generalize cases gives a result for these readers alone.");
        }
        for (boolean diseased : new boolean[] {false, true}) {
            int count = diseased ? study.cases().diseasedCount() : study.cases().normalCount();
            if (count > 0 && count < FEW_CASES && leading.figure().uses(diseased)) {
                warnings.accept("With only " + Prose.count(count, diseased ? "diseased case" : "normal case")
                        + ", intervals and p-values are rough.");
            }
        }
        if (leading.result().design() == Design.PARTLY_CROSSED && !wholeSplitPlot()) {
            long reads = study.readings().stream().mapToLong(Reading::readCount).sum();
            long all = (long) study.readings().size() * study.cases().size();
            warnings.accept(
                    String.format(
                                    Locale.ROOT,
                                    "Reads are missing: %,d of the %,d that a fully crossed study would have. ",
                                    all - reads,
                                    all)
                            + "Each figure uses the cases that were read, which is sound if they are missing by design or by chance, and not if hard cases were skipped.");
        }
    }

    /** Whether each reader read one of several separate sets of cases, all of it and under every method. */
    private boolean wholeSplitPlot() {
        Set<BitSet> sets = new HashSet<>();
        for (int reader = 0; reader < study.readers().size(); reader++) {
            BitSet own = casesOf(study.reading(0, reader));
            for (int method = 1; method < study.methods().size(); method++) {
                if (!own.equals(casesOf(study.reading(method, reader)))) {
                    return false;
                }
            }
            sets.add(own);
        }
        return sets.stream().mapToInt(BitSet::cardinality).sum()
                == study.cases().size();
    }

    private static BitSet casesOf(Reading reading) {
        return IntStream.range(0, reading.cases().size())
                .filter(reading::read)
                .collect(BitSet::new, BitSet::set, BitSet::or);
    }

    private void threshold(double threshold) {
        DoubleSummaryStatistics ratings = study.readings().stream()
                .flatMapToDouble(reading -> IntStream.range(0, study.cases().size())
                        .filter(reading::read)
                        .mapToDouble(reading::rating))
                .summaryStatistics();
        if (threshold <= ratings.getMin() || threshold > ratings.getMax()) {
            warnings.accept("--threshold " + Numbers.plain(threshold) + " makes "
                    + (threshold > ratings.getMax() ? "no" : "every") + " case positive: the ratings run from "
                    + Numbers.plain(ratings.getMin()) + " to " + Numbers.plain(ratings.getMax()) + ".");
        }
    }

    private static boolean looksCapped(Reading reading) {
        Cases cases = reading.cases();
        double top = Reading.UNMARKED;
        int[] atTop = new int[2];
        int normal = 0;
        for (int k = 0; k < cases.size(); k++) {
            if (reading.read(k)) {
                double rating = reading.rating(k);
                if (rating > top) {
                    top = rating;
                    Arrays.fill(atTop, 0);
                }
                atTop[cases.diseased(k) ? 1 : 0] += rating == top ? 1 : 0;
                normal += cases.diseased(k) ? 0 : 1;
            }
        }
        return Math.min(atTop[0], atTop[1]) >= 3
                && atTop[0] >= 0.05 * normal
                && distinctRatings(reading, MOST_CATEGORIES + 1) > MOST_CATEGORIES;
    }

    private static int distinctRatings(Reading reading, int enough) {
        Set<Double> seen = new HashSet<>();
        for (int k = 0; k < reading.cases().size() && seen.size() < enough; k++) {
            if (reading.read(k)) {
                seen.add(reading.rating(k));
            }
        }
        return seen.size();
    }

    private void warnOf(Predicate<Reading> fault, String before, String after) {
        warnOfCells(cell -> fault.test(study.readings().get(cell)), before, after);
    }

    private void warnOfCells(IntPredicate fault, String before, String after) {
        int[] read = IntStream.range(0, study.readings().size())
                .filter(cell -> study.readings().get(cell).readCount() > 0)
                .toArray();
        List<String> names = Arrays.stream(read)
                .filter(fault)
                .mapToObj(cell -> Roles.label(study, cell))
                .toList();
        if (!names.isEmpty()) {
            warnings.accept(before
                    + (names.size() == read.length && read.length > 1 ? "every reader" : Prose.some(names))
                    + after);
        }
    }

    private String method(int cell) {
        return study.methods().get(cell / study.readers().size());
    }

    private String reader(int cell) {
        return study.readers().get(cell % study.readers().size());
    }
}
