package org.merit.pet.kinetics;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** One model fitted to one curve. What is undefined is NaN. */
public final class Fit {
    private final Model model;
    private final Map<Parameter, Estimate> estimates;
    private final double[] fitted;
    private final Quality quality;

    /** Why an estimate should not be taken at face value. */
    public enum Doubt {
        NONE,
        /** It, or a rate that it follows from, is at a limit of the search. */
        AT_BOUND,
        /** The curve does not fix it. */
        UNIDENTIFIABLE
    }

    /** A parameter with its standard error. */
    public record Estimate(double value, double se, Doubt doubt) {
        static final Estimate UNDEFINED = new Estimate(Double.NaN, Double.NaN, Doubt.UNIDENTIFIABLE);
    }

    /**
     * How well it fits.
     *
     * @param frames how many were used
     * @param freedom the frames less the parameters that were varied
     * @param rmse the root of the weighted mean squared residual; of the plot's points, for a graphical fit
     * @param aic n ln(RSS / n) + 2p + 2p(p + 1) / (n - p - 1); NaN for a graphical fit, which has other data
     */
    public record Quality(int frames, int freedom, double rmse, double rSquared, double aic, boolean converged) {}

    Fit(Model model, Map<Parameter, Estimate> estimates, double[] fitted, Quality quality) {
        this.model = model;
        this.estimates = estimates;
        this.fitted = fitted;
        this.quality = quality;
    }

    public Model model() {
        return model;
    }

    public Estimate estimate(Parameter parameter) {
        return estimates.getOrDefault(parameter, Estimate.UNDEFINED);
    }

    public double value(Parameter parameter) {
        return estimate(parameter).value();
    }

    public double se(Parameter parameter) {
        return estimate(parameter).se();
    }

    /** The model's mean in each frame. A graphical fit has NaN before t*. */
    public double[] fitted() {
        return fitted.clone();
    }

    public Quality quality() {
        return quality;
    }

    public double aic() {
        return quality.aic();
    }

    /** Short phrases, such as "k3 at bound"; none for a sound fit. */
    public List<String> flags() {
        List<String> flags = new ArrayList<>();
        for (Parameter parameter : model.parameters()) {
            Doubt doubt = estimate(parameter).doubt();
            if (doubt != Doubt.NONE) {
                flags.add(parameter.symbol() + (doubt == Doubt.AT_BOUND ? " at bound" : " unidentifiable"));
            }
        }
        if (!quality.converged()) {
            flags.add("not converged");
        }
        return flags;
    }
}
