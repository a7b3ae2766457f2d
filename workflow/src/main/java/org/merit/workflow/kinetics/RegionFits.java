package org.merit.workflow.kinetics;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.merit.core.InputException;
import org.merit.io.kinetics.Region;
import org.merit.pet.kinetics.Fit;
import org.merit.pet.kinetics.Model;
import org.merit.pet.kinetics.Parameter;

/**
 * The models fitted to one region.
 *
 * @param refusals why the other models could not be
 */
record RegionFits(Region region, Map<Model, Fit> fits, List<String> refusals) {
    /** A model whose AIC is this far above the best has no support. */
    private static final double REJECTED = 10;

    static RegionFits of(Region region, List<Model> models, Fitters fitters) {
        Map<Model, Fit> fits = new LinkedHashMap<>();
        List<String> refusals = new ArrayList<>();
        for (Model model : models) {
            try {
                fits.put(
                        model,
                        fitters.of(model, region.curve().frames())
                                .fit(region.curve().values()));
            } catch (InputException e) {
                refusals.add(String.valueOf(e.getMessage()));
            }
        }
        return new RegionFits(region, fits, refusals);
    }

    /** The compartment model with the lowest AIC. */
    Optional<Fit> best() {
        return fits.values().stream()
                .filter(fit -> !fit.model().isGraphical())
                .min(Comparator.comparingDouble(Fit::aic));
    }

    /** A fit's own doubts, and for a plot, whether the compartment fits contradict what it assumes. */
    String flags(Fit fit) {
        List<String> flags = new ArrayList<>(fit.flags());
        Fit trapped = fits.get(Model.IRREVERSIBLE);
        Fit free = fits.get(Model.REVERSIBLE);
        Fit best = best().orElse(fit);
        if (trapped != null && free != null) {
            boolean leaves = trapped.aic() > best.aic() + REJECTED
                    || (best.model() == Model.ONE_TISSUE && isSound(best, Parameter.K2));
            boolean stays =
                    best.model() == Model.IRREVERSIBLE && isSound(best, Parameter.KI) && !isSound(free, Parameter.VT);
            if (fit.model() == Model.PATLAK && leaves) {
                flags.add("unsuited: tracer leaves");
            } else if (fit.model() == Model.LOGAN && stays) {
                flags.add("unsuited: tracer is trapped");
            }
        }
        return String.join("; ", flags);
    }

    private static boolean isSound(Fit fit, Parameter parameter) {
        return fit.estimate(parameter).doubt() == Fit.Doubt.NONE;
    }
}
