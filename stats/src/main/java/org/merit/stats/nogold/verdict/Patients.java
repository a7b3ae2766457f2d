package org.merit.stats.nogold.verdict;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Sums over cases that count each patient once, however many lesions they have. */
final class Patients {
    private final int[] ofCase;
    private final int count;

    Patients(List<String> perCase) {
        Map<String, Integer> numbers = new HashMap<>();
        perCase.forEach(patient -> numbers.putIfAbsent(patient, numbers.size()));
        ofCase = perCase.stream()
                .mapToInt(patient -> numbers.getOrDefault(patient, 0))
                .toArray();
        count = numbers.size();
    }

    int count() {
        return count;
    }

    /** The sum of the terms over its sandwich standard error: standard normal when their mean is zero. */
    double z(double[] terms) {
        double[] sums = sums(terms);
        double variance = Vectors.dot(sums, sums);
        return variance > 0 ? Vectors.mean(terms) * terms.length / Math.sqrt(variance) : 0;
    }

    /** How many times more the sum of the terms varies than if all cases were independent; at least 1. */
    double designEffect(double[] terms) {
        double[] centred = Vectors.standardised(terms);
        double[] sums = sums(centred);
        return count == terms.length ? 1 : Math.max(1, Vectors.dot(sums, sums) / terms.length);
    }

    private double[] sums(double[] terms) {
        double[] sums = new double[count];
        for (int i = 0; i < terms.length; i++) {
            sums[ofCase[i]] += terms[i];
        }
        return sums;
    }
}
