package org.merit.stats.accuracy;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.commons.statistics.distribution.TDistribution;
import org.merit.stats.Estimate;
import org.merit.stats.Numbers;
import org.merit.stats.PatientMoments;

/**
 * Least squares of the lesions' mean measurements on their true values. With one lesion a patient the intervals are the
 * classical ones. With several, patients weigh equally and standard errors come from a jackknife over them.
 *
 * @param residualSd about the line; NaN for fewer than three patients
 * @param quadratic the coefficient of an added square of the true value
 * @param quadraticP of its two-sided t test; NaN if it has no interval, and its note then says why
 */
public record Linearity(Estimate slope, Estimate intercept, double residualSd, Estimate quadratic, double quadraticP) {
    private static final String EXACT = "the fit is exact, which leaves no scatter to give an interval";

    public static Linearity of(List<Repeats> lesions) {
        List<Repeats> used = lesions.stream().filter(Figure.EMSE::canUse).toList();
        double[] truths = used.stream().mapToDouble(Repeats::truth).toArray();
        Optional<Estimate> undefined = Figure.EMSE
                .obstacle(used, lesions)
                .or(() -> Optional.of("a line needs two or more different true values")
                        .filter(text -> Numbers.isConstant(truths)))
                .map(Estimate::undefined);
        if (undefined.isPresent()) {
            return new Linearity(undefined.get(), undefined.get(), Double.NaN, undefined.get(), Double.NaN);
        }
        double[] means = used.stream().mapToDouble(Repeats::mean).toArray();
        double x0 = Numbers.median(truths);
        double y0 = Numbers.median(means);
        double[] x = Arrays.stream(truths).map(a -> a - x0).toArray();
        double[] y = Arrays.stream(means).map(a -> a - y0).toArray();
        List<String> patients = Patients.of(used);
        PatientMoments moments = new PatientMoments(patients, i -> Polynomial.terms(x[i], y[i]));
        Polynomial fit = new Polynomial(IntStream.range(0, Polynomial.TERMS)
                .mapToDouble(t -> moments.value(m -> m[t]))
                .toArray());
        PatientMoments residuals = new PatientMoments(patients, i -> fit.squaredResiduals(x[i], y[i]));
        double line = residuals.value(m -> m[0]);
        double curve = residuals.value(m -> m[1]);
        double size = Numbers.size(means) + Math.abs(fit.slope()) * Numbers.size(truths);
        double centre = x0 + fit.meanX();

        Coefficients ofLine = new Coefficients(moments, 2, line, size);
        Estimate quadratic = Arrays.stream(x).distinct().count() < 3 || !Double.isFinite(fit.quadratic())
                ? Estimate.undefined("a curve needs three or more different true values")
                : new Coefficients(moments, 3, Math.min(line, curve), size)
                        .of(Polynomial::quadratic, 1 / fit.varianceOfSquare());
        int n = moments.patients();
        return new Linearity(
                ofLine.of(Polynomial::slope, 1 / fit.varianceOfX()),
                ofLine.of(other -> y0 + other.lineAt(-x0), 1 + centre * centre / fit.varianceOfX()),
                n > 2 ? Math.sqrt(line * used.size() / (used.size() - 2)) : Double.NaN,
                quadratic,
                quadratic.hasInterval()
                        ? 2
                                * TDistribution.of(n - 3.0)
                                        .survivalProbability(Math.abs(quadratic.value()) / quadratic.se())
                        : Double.NaN);
    }

    private record Coefficients(PatientMoments moments, int parameters, double meanSquaredResidual, double size) {
        /** The classical variance of the coefficient is the factor times the residual variance over n. */
        Estimate of(ToDoubleFunction<Polynomial> coefficient, double factor) {
            Estimate jackknifed = moments.estimate(m -> coefficient.applyAsDouble(new Polynomial(m)), parameters);
            int n = moments.patients();
            if (n > parameters && Numbers.isRounding(Math.sqrt(meanSquaredResidual / n), size)) {
                return Estimate.alone(jackknifed.value(), n, EXACT);
            }
            return n <= parameters || moments.isClustered()
                    ? jackknifed
                    : Estimate.around(
                            jackknifed.value(),
                            Math.sqrt(factor * meanSquaredResidual / (n - parameters)),
                            n - parameters,
                            n);
        }
    }
}
