package org.merit.stats.figure;

import java.util.Arrays;
import org.merit.stats.study.Reading;

/**
 * The SNR of the ratings: (diseased mean - normal mean) / sqrt((sum of the two variances) / 2), with divisors n - 1.
 * Every case that was read must have a finite rating. It is undefined if the ratings do not vary within the classes.
 */
public record Separation() implements FigureOfMerit {
    @Override
    public String name() {
        return "snr";
    }

    @Override
    public String title() {
        return "SNR";
    }

    @Override
    public double value(Reading reading) {
        return ratio(reading)[reading.cases().patientCount()];
    }

    @Override
    public double[] leftOut(Reading reading) {
        return Arrays.copyOf(ratio(reading), reading.cases().patientCount());
    }

    /** Without each patient in turn, and last with all of them. */
    private static double[] ratio(Reading reading) {
        double[][] normal = moments(Side.NORMAL_CASES.of(reading));
        double[][] diseased = moments(Side.DISEASED_CASES.of(reading));
        double[] values = new double[normal[0].length];
        Arrays.setAll(values, p -> {
            double variance = (normal[1][p] + diseased[1][p]) / 2;
            return variance > 0 ? (diseased[0][p] - normal[0][p]) / Math.sqrt(variance) : Double.NaN;
        });
        return values;
    }

    /** The means and the variances. Sums are taken about one of the ratings, so that an offset costs no digits. */
    private static double[][] moments(Sample sample) {
        int all = sample.cases().patientCount();
        double origin = sample.size() == 0 ? 0 : sample.rating(0);
        double[] counts = new double[all + 1];
        double[] sums = new double[all + 1];
        double[] squares = new double[all + 1];
        for (int item = 0; item < sample.size(); item++) {
            double rating = sample.rating(item) - origin;
            int patient = sample.cases().patient(sample.owner(item));
            counts[patient]++;
            sums[patient] += rating;
            squares[patient] += rating * rating;
        }
        double sum = Arrays.stream(sums).sum();
        double square = Arrays.stream(squares).sum();
        double[][] moments = new double[2][all + 1];
        for (int p = 0; p <= all; p++) {
            double n = sample.size() - counts[p];
            double mean = (sum - sums[p]) / n;
            moments[0][p] = origin + mean;
            moments[1][p] = n < 2 ? Double.NaN : (square - squares[p] - n * mean * mean) / (n - 1);
        }
        return moments;
    }
}
