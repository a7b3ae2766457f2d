package org.merit.stats;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/**
 * The means of several terms, over each patient's lesions and then over patients, with a jackknife over patients for any
 * function of them. It takes linear time, and never subtracts a patient from a total, so an outlier costs no digits.
 */
public final class PatientMoments {
    private final double[] mean;
    private final double[][] without;
    private final boolean clustered;

    /**
     * @param patients the patient of each lesion; not empty
     * @param terms of the lesion at an index
     */
    public PatientMoments(List<String> patients, IntFunction<double[]> terms) {
        double[][] own = byPatient(patients, terms);
        int n = own.length;
        clustered = n < patients.size();
        mean = new double[own[0].length];
        without = new double[n][mean.length];
        for (int term = 0; term < mean.length; term++) {
            double before = 0;
            for (int p = 0; p < n; p++) {
                without[p][term] = before;
                before += own[p][term];
            }
            mean[term] = before / n;
            double after = 0;
            for (int p = n - 1; p >= 0; p--) {
                without[p][term] = (without[p][term] + after) / (n - 1);
                after += own[p][term];
            }
        }
    }

    /** The mean of the terms for each patient, in order of first appearance. */
    public static double[][] byPatient(List<String> patients, IntFunction<double[]> terms) {
        Map<String, List<double[]>> groups = new LinkedHashMap<>();
        for (int i = 0; i < patients.size(); i++) {
            groups.computeIfAbsent(patients.get(i), key -> new ArrayList<>()).add(terms.apply(i));
        }
        return groups.values().stream().map(PatientMoments::average).toArray(double[][]::new);
    }

    private static double[] average(List<double[]> lesions) {
        double[] means = new double[lesions.get(0).length];
        for (double[] lesion : lesions) {
            for (int term = 0; term < means.length; term++) {
                means[term] += lesion[term] / lesions.size();
            }
        }
        return means;
    }

    /** The jackknife's standard error, √((n − 1) / n Σ(θᵢ − θ̄)²). For a plain mean it is exactly SD / √n. */
    public static double jackknife(int n, IntToDoubleFunction figureWithoutPatient) {
        double[] figures =
                IntStream.range(0, n).mapToDouble(figureWithoutPatient).toArray();
        double centre = Arrays.stream(figures).sum() / n;
        return Math.sqrt(
                Arrays.stream(figures).map(x -> (x - centre) * (x - centre)).sum() * (n - 1) / n);
    }

    public int patients() {
        return without.length;
    }

    /** Whether some patient has several lesions. */
    public boolean isClustered() {
        return clustered;
    }

    public double value(ToDoubleFunction<double[]> figure) {
        return figure.applyAsDouble(mean);
    }

    public double standardError(ToDoubleFunction<double[]> figure) {
        return jackknife(patients(), p -> figure.applyAsDouble(without[p]));
    }

    /** The mean of one term, with its t interval. */
    public Estimate mean(int term) {
        return Estimate.student(mean[term], standardError(means -> means[term]), patients());
    }

    /** A figure with the jackknife's t interval, on as many degrees of freedom as patients less parameters. */
    public Estimate estimate(ToDoubleFunction<double[]> figure, int parameters) {
        double value = value(figure);
        if (patients() <= parameters) {
            return Estimate.alone(value, patients(), "an interval needs " + (parameters + 1) + " or more patients");
        }
        double se = standardError(figure);
        return Double.isFinite(se)
                ? Estimate.around(value, se, patients() - parameters, patients())
                : Estimate.alone(value, patients(), "the figure is undefined once a single patient is left out");
    }
}
