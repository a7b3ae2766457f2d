package org.merit.stats.figure;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.merit.stats.study.Case;
import org.merit.stats.study.Cases;
import org.merit.stats.study.Paradigm;
import org.merit.stats.study.Reading;

/** Small lopsided readings with ties, unread cases and patients who give several cases. */
final class RandomReadings {
    private static final double[][] WEIGHTS = {{1}, {0.7, 0.3}, {1 / 3.0, 1 / 3.0, 1 / 3.0}, {0.5, 0.5, 0}};

    private RandomReadings() {}

    static Reading of(Paradigm paradigm, long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        int size = random.nextInt(2, 30);
        int patients = random.nextBoolean() ? 0 : random.nextInt(1, size);
        List<Case> all = new ArrayList<>();
        for (int k = 0; k < size; k++) {
            List<Case.Lesion> lesions = new ArrayList<>();
            if (random.nextInt(5) < 2) {
                for (double weight : WEIGHTS[paradigm == Paradigm.FROC ? random.nextInt(WEIGHTS.length) : 0]) {
                    lesions.add(new Case.Lesion("l" + lesions.size(), weight));
                }
            }
            all.add(new Case("c" + k, "p" + (patients == 0 ? k : random.nextInt(patients)), lesions));
        }
        Cases cases = new Cases(all);
        int scale = 1 << random.nextInt(1, 8);
        if (paradigm == Paradigm.FROC) {
            return marked(cases, scale, random);
        }
        double[] ratings = new double[size];
        Arrays.setAll(ratings, k -> random.nextInt(8) == 0 ? Double.NaN : rating(scale, random));
        return Reading.rated(cases, ratings, k -> paradigm == Paradigm.ROC || random.nextInt(3) > 0);
    }

    private static Reading marked(Cases cases, int scale, SplittableRandom random) {
        BitSet read = new BitSet();
        int[] first = new int[cases.size() + 1];
        DoubleStream.Builder marks = DoubleStream.builder();
        for (int k = 0; k < cases.size(); k++) {
            read.set(k, random.nextInt(8) > 0);
            int count = random.nextInt(4);
            DoubleStream.generate(() -> rating(scale, random))
                    .limit(count)
                    .sorted()
                    .forEach(mark -> marks.add(-mark));
            first[k + 1] = first[k] + count;
        }
        double[] lesions = new double[cases.lesionCount()];
        Arrays.setAll(lesions, l -> random.nextInt(4) == 0 ? Reading.UNMARKED : rating(scale, random));
        return new Reading(cases, read, first, marks.build().toArray(), lesions);
    }

    /** Zero comes with either sign. */
    private static double rating(int scale, SplittableRandom random) {
        return random.nextInt(scale) * (random.nextBoolean() ? 1.0 : -1.0);
    }

    static Reading without(Reading reading, int patient) {
        Cases cases = reading.cases();
        BitSet read = new BitSet();
        IntStream.range(0, cases.size()).forEach(k -> read.set(k, reading.read(k) && cases.patient(k) != patient));
        return new Reading(
                cases,
                read,
                IntStream.rangeClosed(0, cases.size()).map(reading::firstMark).toArray(),
                IntStream.range(0, reading.firstMark(cases.size()))
                        .mapToDouble(reading::falseMark)
                        .toArray(),
                IntStream.range(0, cases.lesionCount())
                        .mapToDouble(reading::lesionRating)
                        .toArray());
    }

    /** A ROC reading of the normal and then the diseased cases. */
    static Reading rated(double[] normal, double[] diseased) {
        Cases cases = new Cases(IntStream.range(0, normal.length + diseased.length)
                .mapToObj(k -> Case.of("c" + k, "c" + k, k >= normal.length))
                .toList());
        return Reading.rated(
                cases,
                DoubleStream.concat(Arrays.stream(normal), Arrays.stream(diseased))
                        .toArray());
    }
}
