package org.merit.trial.analysis;

import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.merit.measure.Measure;
import org.merit.stats.Estimate;
import org.merit.stats.PatientMoments;
import org.merit.stats.accuracy.Repeats;
import org.merit.trial.run.PatientOutcome;
import org.merit.trial.run.PatientOutcome.ScanOutcome;
import org.merit.trial.run.Truth.KnownLesion;
import org.merit.trial.study.Arm;
import org.merit.trial.study.Quantity;

/**
 * One protocol's measurements of a digital twin's lesions. The patient and the lesions are given, and only the noise is
 * drawn, so the realisation is the sampling unit: lesions are averaged within each, and intervals are over them.
 *
 * @param truths for each lesion
 * @param values for each realisation, one for each lesion; NaN where nothing could be measured
 */
public record TwinReadings(Arm arm, Quantity quantity, List<Double> truths, List<List<Double>> values) {
    static TwinReadings of(PatientOutcome patient, Arm arm, Quantity quantity) {
        List<KnownLesion> lesions = patient.truth().lesions();
        Measure measure = quantity.measure();
        return new TwinReadings(
                arm,
                quantity,
                lesions.stream().map(lesion -> measure.of(lesion.uptake())).toList(),
                patient.scans(arm.dose()).stream()
                        .map((ScanOutcome scan) -> IntStream.range(0, lesions.size())
                                .mapToObj(i -> measure.of(scan.uptake(arm.method(), quantity.segmenter(), i)))
                                .toList())
                        .toList());
    }

    /** Such as "osem at 5M, threshold-40". */
    public String label() {
        return arm.label() + ", " + quantity.segmenter().name();
    }

    /** The readings of one lesion, from 0. */
    public TwinReadings lesion(int index) {
        return new TwinReadings(
                arm,
                quantity,
                List.of(truths.get(index)),
                values.stream().map(row -> List.of(row.get(index))).toList());
    }

    /** How many measurements gave nothing. They count as 0, so that a protocol cannot win by failing on hard lesions. */
    public long failures() {
        return values.stream()
                .flatMap(List::stream)
                .filter(value -> value.isNaN())
                .count();
    }

    /** For each realisation, the lesions' mean squared error, or mean squared share of their true values. */
    public double[] squaredErrors(boolean relative) {
        return byRealization(relative, error -> error * error);
    }

    /** The root of the mean of {@link #squaredErrors}. Its t interval is on the log scale, as squares are skewed. */
    public Estimate rmse(boolean relative) {
        double[] squares = squaredErrors(relative);
        return positive(without -> Math.sqrt(mean(squares, without)));
    }

    public Estimate bias(boolean relative) {
        double[] errors = byRealization(relative, error -> error);
        return jackknifed(without -> mean(errors, without));
    }

    /** The root of the lesions' mean variance, or of the mean of each one's variance over its squared mean. */
    public Estimate spread(boolean relative) {
        int n = values.size();
        List<Repeats> lesions = IntStream.range(0, truths.size())
                .mapToObj(i -> Repeats.of(
                        "",
                        "",
                        0,
                        IntStream.range(0, n).mapToDouble(r -> value(r, i)).toArray()))
                .toList();
        return positive(without -> Math.sqrt(IntStream.range(0, lesions.size())
                .mapToDouble(i -> {
                    Repeats all = lesions.get(i);
                    double off = without < 0 ? 0 : value(without, i) - all.mean();
                    double mean = all.mean() - off / (n - 1);
                    double squares = Math.max(0, all.variance() * (n - 1) - off * off * n / (n - 1));
                    return squares / (without < 0 ? n - 1 : n - 2) / (relative ? mean * mean : 1);
                })
                .average()
                .orElseThrow()));
    }

    /** This RMSE less another protocol's, paired by realisation. */
    public Estimate excess(TwinReadings other, boolean relative) {
        double[] own = squaredErrors(relative);
        double[] others = other.squaredErrors(relative);
        return jackknifed(without -> Math.sqrt(mean(own, without)) - Math.sqrt(mean(others, without)));
    }

    private double value(int realization, int lesion) {
        double value = values.get(realization).get(lesion);
        return Double.isNaN(value) ? 0 : value;
    }

    private double[] byRealization(boolean relative, DoubleUnaryOperator term) {
        return IntStream.range(0, values.size())
                .mapToDouble(r -> IntStream.range(0, truths.size())
                        .mapToDouble(i -> (value(r, i) - truths.get(i)) / (relative ? truths.get(i) : 1))
                        .map(term)
                        .average()
                        .orElseThrow())
                .toArray();
    }

    private static double mean(double[] all, int without) {
        double sum = 0;
        for (int i = 0; i < all.length; i++) {
            sum += i == without ? 0 : all[i];
        }
        return sum / (without < 0 ? all.length : all.length - 1);
    }

    /** @param figure without one realisation, or for −1 with all */
    private Estimate jackknifed(IntToDoubleFunction figure) {
        return Estimate.student(
                figure.applyAsDouble(-1), PatientMoments.jackknife(values.size(), figure), values.size());
    }

    private Estimate positive(IntToDoubleFunction figure) {
        Estimate plain = jackknifed(figure);
        double factor = plain.value() > 0 ? Math.exp(plain.halfWidth() / plain.value()) : 1;
        return new Estimate(
                plain.value(), plain.se(), plain.value() / factor, plain.value() * factor, values.size(), "");
    }
}
