package org.merit.pet.kinetics;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;

/**
 * The errors of a compartment fit, from the curvature of its sum of squares: covariance s^2 (J'WJ)^-1, with s^2 from the
 * residuals, and the delta method for Ki and VT. A rate at a bound is held there, and has no error.
 */
final class Uncertainty {
    /** An estimate with a larger relative standard error is unidentifiable. */
    static final double MOST_RELATIVE_SE = 0.5;

    /** Identifiability is judged with at least this relative noise, or a noise-free curve would fix anything. */
    private static final double LEAST_NOISE = 1e-4;

    /** A rate or blood volume below this is at its bound of 0, to the accuracy of the search. */
    private static final double ZERO = 1e-7;

    private static final double STEP = 1e-4;
    private static final List<Parameter> ORDER =
            List.of(Parameter.K1, Parameter.K2, Parameter.K3, Parameter.K4, Parameter.VB);

    private final Rates rates;
    private final boolean tooFast;
    private final List<Parameter> free;
    private final Columns jacobian;

    Uncertainty(
            Rates rates, List<Parameter> fitted, boolean tooFast, Function<Rates, double[]> model, double[] weights) {
        this.rates = rates;
        this.tooFast = tooFast;
        free = fitted.stream().filter(parameter -> !isAtLimit(rates, parameter)).toList();
        double[][] columns = new double[free.size()][weights.length];
        for (int j = 0; j < columns.length; j++) {
            double[] above = model.apply(nudged(free.get(j), 1));
            double[] below = model.apply(nudged(free.get(j), -1));
            Arrays.setAll(columns[j], n -> (above[n] - below[n]) * Math.sqrt(weights[n]));
        }
        jacobian = Columns.damped(columns, 1e-20);
    }

    /** The parameters that a fit varies. */
    static List<Parameter> fitted(Model model, FitSettings settings) {
        return model.parameters().stream()
                .filter(parameter -> ORDER.contains(parameter))
                .filter(parameter -> parameter != Parameter.VB || settings.bloodVolume() == null)
                .toList();
    }

    static boolean isAtLimit(Rates rates, Parameter parameter) {
        double value = rates.value(parameter);
        return parameter == Parameter.K1
                ? value == 0
                : value < ZERO || (parameter == Parameter.VB && value >= FitSettings.MOST_BLOOD);
    }

    /** Given the noise of a frame of weight 1, and the curve's typical size. */
    Fit.Estimate of(Parameter parameter, double noise, double size) {
        double value = rates.value(parameter);
        if (!Double.isFinite(value)) {
            return Fit.Estimate.UNDEFINED;
        }
        if (ORDER.contains(parameter) ? !free.contains(parameter) : value == 0) {
            return new Fit.Estimate(value, Double.NaN, Fit.Doubt.AT_BOUND);
        }
        double spread = jacobian.spread(free.stream()
                .mapToDouble(rate ->
                        nudged(rate, 1).value(parameter) - nudged(rate, -1).value(parameter))
                .toArray());
        double scale = parameter == Parameter.VB ? Math.max(0.1, value) : value;
        boolean fixed = spread * Math.max(noise, LEAST_NOISE * size) <= MOST_RELATIVE_SE * scale;
        boolean bound = tooFast && parameter == Parameter.K2;
        return new Fit.Estimate(
                value, spread * noise, bound ? Fit.Doubt.AT_BOUND : fixed ? Fit.Doubt.NONE : Fit.Doubt.UNIDENTIFIABLE);
    }

    private Rates nudged(Parameter parameter, int direction) {
        double[] k = ORDER.stream().mapToDouble(rates::value).toArray();
        k[ORDER.indexOf(parameter)] *= 1 + STEP * direction;
        return new Rates(k[0], k[1], k[2], k[3], k[4]);
    }
}
