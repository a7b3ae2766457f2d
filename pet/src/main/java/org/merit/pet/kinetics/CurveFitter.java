package org.merit.pet.kinetics;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Numbers;

/** Fits one model to curves that share an input and frames. It is safe to use from several threads. */
public final class CurveFitter {
    private final Model model;
    private final Blood blood;
    private final Frames frames;
    private final FitSettings settings;
    private final @Nullable Graphical graphical;
    private final @Nullable Basis basis;

    /** Refuses frames that cannot support the model. */
    public CurveFitter(Model model, Blood blood, Frames frames, FitSettings settings) {
        this.model = model;
        this.blood = blood;
        this.frames = frames;
        this.settings = settings;
        if (!(blood.plasma().integral(frames.endMin()) > 0)) {
            throw new InputException("The input holds no activity before the last frame ends, at "
                    + Numbers.plain(frames.endMin()) + " min. Check its values, its times and its delay.");
        }
        if (model.isGraphical()) {
            graphical = new Graphical(model, blood.plasma(), frames, settings.tStarMin());
            basis = null;
            return;
        }
        int unknowns = Uncertainty.fitted(model, settings).size();
        if (frames.count() < unknowns + 2) {
            throw new InputException(model.text() + " has " + unknowns + " unknowns and needs " + (unknowns + 2)
                    + " frames or more, but there are " + frames.count() + ". Choose a simpler model.");
        }
        graphical = null;
        basis = Basis.of(blood, frames);
    }

    public Model model() {
        return model;
    }

    public Frames frames() {
        return frames;
    }

    /** The plot of a graphical model. */
    public Graphical graphical() {
        return Objects.requireNonNull(graphical);
    }

    /** Fits the means of the frames. A curve with a value that is not finite gives NaN for everything. */
    public Fit fit(double[] curve) {
        if (curve.length != frames.count()) {
            throw new IllegalArgumentException(curve.length + " values do not fill " + frames.count() + " frames");
        }
        if (!Arrays.stream(curve).allMatch(Double::isFinite)) {
            double none = Double.NaN;
            return new Fit(model, Map.of(), frames.each(frame -> none), new Fit.Quality(0, 0, none, none, none, true));
        }
        if (graphical != null) {
            return graphical.fit(curve);
        }
        double[] weights = weights(curve);
        Search search = search(weighted(weights));
        return assess(search.fit(curve, true), search, curve, weights);
    }

    /** The same for every model, so that their AIC can be compared: the curve is smoothed by the richest of them. */
    double[] weights(double[] curve) {
        if (settings.weighting() != Weighting.COUNTS) {
            return settings.weighting().weights(frames, curve);
        }
        Search pilot = new Search(weighted(Weighting.DURATION.weights(frames, curve)), Model.REVERSIBLE, null);
        return Weighting.COUNTS.weights(frames, pilot.fit(curve, false).means(blood, frames));
    }

    Basis weighted(double[] weights) {
        return Objects.requireNonNull(basis).weighted(weights);
    }

    Search search(Basis weighted) {
        return new Search(weighted, model, settings.bloodVolume());
    }

    private Fit assess(Rates rates, Search search, double[] curve, double[] weights) {
        int n = curve.length;
        double[] fitted = rates.means(blood, frames);
        double mean = Basis.dot(weights, curve) / n;
        double rss = 0;
        double total = 0;
        for (int frame = 0; frame < n; frame++) {
            rss += weights[frame] * (curve[frame] - fitted[frame]) * (curve[frame] - fitted[frame]);
            total += weights[frame] * (curve[frame] - mean) * (curve[frame] - mean);
        }
        List<Parameter> varied = Uncertainty.fitted(model, settings);
        int p = varied.size();
        Uncertainty errors =
                new Uncertainty(rates, varied, search.tooFast(), tried -> tried.means(blood, frames), weights);
        Map<Parameter, Fit.Estimate> estimates = new EnumMap<>(Parameter.class);
        for (Parameter parameter : model.parameters()) {
            estimates.put(parameter, errors.of(parameter, Math.sqrt(rss / (n - p)), Math.abs(mean)));
        }
        if (settings.bloodVolume() != null) {
            estimates.put(Parameter.VB, new Fit.Estimate(rates.vB(), Double.NaN, Fit.Doubt.NONE));
        }
        // Residuals below a millionth of the curve are rounding, and must not choose between models.
        double floor = Math.max(rss / n, 1e-12 * mean * mean);
        double aic = floor > 0 ? n * StrictMath.log(floor) + 2.0 * p * n / (n - p - 1) : Double.NaN;
        return new Fit(
                model,
                estimates,
                fitted,
                new Fit.Quality(n, n - p, Math.sqrt(rss / n), 1 - rss / total, aic, search.converged()));
    }
}
