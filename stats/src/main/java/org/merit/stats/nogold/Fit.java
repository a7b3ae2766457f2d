package org.merit.stats.nogold;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.merit.core.InputException;
import org.merit.stats.Matrices;

/**
 * The maximum-likelihood fit of y = slope × truth + intercept + Gaussian noise to readings whose true values are
 * unknown, or with priors the maximum a posteriori. Methods and cases are numbered as in the readings.
 *
 * <p>True values, slopes and intercepts refer to the model's bounds, or to [0, 1] without them. Unless priors or
 * calibration cases say otherwise, the truth runs the way that makes the standardised slopes sum to more than zero.
 */
public final class Fit {
    /** Below this share of a method's SD, its noise cannot be told from none. */
    private static final double NEAR_FLOOR = 0.01;
    /** Below this eigenvalue, the noise correlation counts as singular. */
    private static final double NEAR_SINGULAR = 0.01;

    final Standardised data;
    final Objective objective;
    final double[] solution;
    private final Readings readings;
    private final Model model;
    private final Parameters parameters;
    private final boolean converged;
    private final double logLikelihood;

    private Fit(
            Readings readings,
            Model model,
            Standardised data,
            Objective objective,
            double[] solution,
            boolean converged) {
        this.readings = readings;
        this.model = model;
        this.data = data;
        this.objective = objective;
        this.solution = solution;
        this.converged = converged;
        Parameters found = objective.coordinates().unpack(solution);
        parameters = !model.informed() && Arrays.stream(found.slope).sum() < 0 ? found.reflected() : found;
        Gradient gradient = new Gradient(methods());
        gradient.addUnknown(parameters, data.sample, IntegralTable.Accuracy.REPORT);
        logLikelihood = gradient.value - data.sample.total * data.logScale();
    }

    /**
     * Fits the model.
     *
     * @throws InputException with fewer than three methods, no more cases than parameters, or a method that is constant
     *     or a linear function of others
     */
    public static Fit of(Readings readings, Model model, Noise noise) {
        refuseTooFew(readings, noise);
        Standardised data = new Standardised(readings);
        Objective objective = Objective.of(readings, data, model, noise);
        Ascent independent = Maximum.of(objective.with(Noise.INDEPENDENT), List.of());
        if (noise == Noise.INDEPENDENT) {
            return new Fit(readings, model, data, objective, independent.x(), independent.converged());
        }
        double[] nested = objective.coordinates().raised(independent.x(), 0);
        Ascent best = Maximum.of(objective, List.of(objective.coordinates().raised(nested, 0.1)));
        Fit fit = new Fit(readings, model, data, objective, best.x(), best.converged());
        if (best.value() > independent.value() + 0.1) {
            return fit;
        }
        // Independent noise is a special case, so its maximum is a floor for this one.
        Ascent onward = objective.from(nested).run(Maximum.FINE);
        return Stream.of(
                        fit,
                        new Fit(readings, model, data, objective, onward.x(), onward.converged()),
                        new Fit(readings, model, data, objective, nested, onward.converged()))
                .max(Comparator.comparingDouble(Fit::objective))
                .orElseThrow();
    }

    private static void refuseTooFew(Readings readings, Noise noise) {
        int methods = readings.methods().size();
        if (methods < 3) {
            throw new InputException("Ranking without a gold standard needs at least 3 methods, not " + methods
                    + ": when two disagree, nothing says which is the noisy one. Add another method.");
        }
        int parameters = noise.parameters(methods);
        if (readings.values().length <= parameters) {
            throw new InputException("There are " + readings.values().length + " complete cases, too few for the "
                    + parameters
                    + " parameters of " + methods + " methods with "
                    + noise.name().toLowerCase(Locale.ROOT)
                    + " noise: at least " + (parameters + 1) + " are needed, and a steady ranking takes 80 or more.");
        }
    }

    /** The numbers from 0 to {@code count - 1}, by rising key. */
    static int[] ascending(int count, IntToDoubleFunction key) {
        return IntStream.range(0, count)
                .boxed()
                .sorted(Comparator.comparingDouble(key::applyAsDouble))
                .mapToInt(k -> k)
                .toArray();
    }

    public Model model() {
        return model;
    }

    public Noise noise() {
        return objective.coordinates().noise;
    }

    public int methods() {
        return data.column.length;
    }

    /** The log-likelihood of the readings alone, with all constants. */
    public double logLikelihood() {
        return logLikelihood;
    }

    /** What was maximised: the log-likelihood with that of any calibration cases, less the priors' penalties. */
    public double objective() {
        Gradient gradient = new Gradient(methods());
        objective.addKnowledge(gradient, parameters);
        Sample known = objective.known();
        return logLikelihood + gradient.value - (known == null ? 0 : known.total * data.logScale());
    }

    /** Noise SD over absolute slope, in SDs of the true values. It is free of units and bounds. */
    public double relativeNsr(int k) {
        return parameters.relativeNsr(data.column[k]);
    }

    /** Noise SD over absolute slope, in true units. */
    public double nsr(int k) {
        return noiseSd(k) / Math.abs(slope(k));
    }

    /** The methods from the most precise to the least. */
    public List<Integer> ranking() {
        return Arrays.stream(ascending(methods(), this::relativeNsr)).boxed().toList();
    }

    public double slope(int k) {
        return parameters.slope[data.column[k]] * data.scale[k] / model.range().width();
    }

    public double intercept(int k) {
        return data.centre[k]
                + parameters.intercept[data.column[k]] * data.scale[k]
                - slope(k) * model.range().low();
    }

    public double noiseSd(int k) {
        return Math.sqrt(covariance(k, k));
    }

    /** The covariance of the noise of two methods. */
    public double covariance(int k, int l) {
        return parameters.covariance(data.column[k], data.column[l]) * data.scale[k] * data.scale[l];
    }

    /** The correlation of the noise of two methods. */
    public double correlation(int k, int l) {
        return covariance(k, l) / noiseSd(k) / noiseSd(l);
    }

    /** Shape 0 or 1 of the true values on [0, 1]: α and β, or μ and τ. */
    public double shape(int index) {
        return parameters.truth.shape(index);
    }

    public double truthMean() {
        return inTrueUnits(parameters.truth.mean());
    }

    public double truthSd() {
        return parameters.truth.sd() * model.range().width();
    }

    /** The fitted density of the true values, which is 0 at the bounds and beyond. */
    public double density(double truth) {
        double a = (truth - model.range().low()) / model.range().width();
        Truth f = parameters.truth;
        return a <= 0 || a >= 1
                ? 0
                : Math.exp(f.logDensity(f.first(a, 1 - a), f.second(a, 1 - a)))
                        / model.range().width();
    }

    /** The least-squares estimate of a case's true value, which may lie outside the bounds. */
    public double t(int caseIndex) {
        return inTrueUnits(unitT(caseIndex));
    }

    /** The SD of {@link #t} about the true value. */
    public double tSd() {
        return model.range().width() / Math.sqrt(parameters.information);
    }

    /** A reading less what {@link #t} predicts, in the method's units. */
    public double residual(int caseIndex, int k) {
        return readings.values()[caseIndex][k] - intercept(k) - slope(k) * t(caseIndex);
    }

    /** The best estimate of each case's true value. */
    public double[] posteriorMeans() {
        IntegralTable table = new IntegralTable(
                parameters.truth, 1 / Math.sqrt(parameters.information), IntegralTable.Accuracy.REPORT);
        return IntStream.range(0, readings.values().length)
                .mapToDouble(this::unitT)
                .map(t -> inTrueUnits(t + table.add(t, 1)))
                .toArray();
    }

    /** Whether a method is too precise to measure against these others, so that its NSR is no finding. */
    public boolean noiseNearFloor(int k) {
        return noiseSd(k) < NEAR_FLOOR * data.scale[k];
    }

    /** Whether that is so of any method. */
    public boolean noiseNearFloor() {
        return IntStream.range(0, methods()).anyMatch(this::noiseNearFloor);
    }

    /** Whether a shape of the true values ended on a limit of its {@link Family}. */
    public boolean shapeOnBox() {
        return objective.coordinates().shapeOnBox(solution);
    }

    /** The smallest eigenvalue of the noise correlation. */
    public double smallestEigenvalue() {
        double[][] inverse = Matrices.copy(parameters.precision);
        for (int k = 0; k < methods(); k++) {
            for (int l = 0; l < methods(); l++) {
                inverse[k][l] *= Math.sqrt(parameters.covariance(k, k) * parameters.covariance(l, l));
            }
        }
        return 1 / Matrices.largestEigenvalue(inverse);
    }

    /** Whether the fit has some combination of the methods all but free of noise. */
    public boolean singular() {
        return smallestEigenvalue() < NEAR_SINGULAR;
    }

    public boolean converged() {
        return converged;
    }

    private double unitT(int caseIndex) {
        return Matrices.dot(parameters.estimator, data.convert(readings.values()[caseIndex]))
                - Matrices.dot(parameters.estimator, parameters.intercept);
    }

    private double inTrueUnits(double a) {
        return model.range().low() + a * model.range().width();
    }
}
