package org.merit.stats.accuracy;

import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.merit.stats.PatientMoments;

/** One value and one weight for each patient: the means over that patient's lesions. */
final class PatientMeans {
    private final double[] values;
    private final double[] weights;
    private final double totalWeight;
    private final double mean;

    PatientMeans(List<Repeats> lesions, ToDoubleFunction<Repeats> value, ToDoubleFunction<Repeats> weight) {
        Collection<List<Repeats>> patients = lesions.stream()
                .collect(Collectors.groupingBy(Repeats::patient, LinkedHashMap::new, Collectors.toList()))
                .values();
        values = new double[patients.size()];
        weights = new double[patients.size()];
        int i = 0;
        for (List<Repeats> own : patients) {
            for (Repeats lesion : own) {
                values[i] += weight.applyAsDouble(lesion) * value.applyAsDouble(lesion);
                weights[i] += weight.applyAsDouble(lesion);
            }
            values[i] /= weights[i];
            weights[i++] /= own.size();
        }
        totalWeight = Arrays.stream(weights).sum();
        mean = IntStream.range(0, values.length)
                        .mapToDouble(n -> weights[n] * values[n])
                        .sum()
                / totalWeight;
    }

    int patients() {
        return values.length;
    }

    double totalWeight() {
        return totalWeight;
    }

    double mean() {
        return mean;
    }

    double meanWithout(int patient) {
        return mean + (mean - values[patient]) * weights[patient] / (totalWeight - weights[patient]);
    }

    double standardError(IntToDoubleFunction figureWithoutPatient) {
        return PatientMoments.jackknife(patients(), figureWithoutPatient);
    }
}
