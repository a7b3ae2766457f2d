package org.merit.stats.nogold;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;

/** What is assumed of the true values, and what is known of the methods beforehand. */
public record Model(
        Family family,
        @Nullable Bounds bounds,
        List<Prior> priors,
        @Nullable Calibration calibration) {
    public static final Model DEFAULT = new Model(Family.BETA, null, List.of(), null);

    public Model {
        priors = List.copyOf(priors);
        if (bounds == null && (!priors.isEmpty() || calibration != null)) {
            throw new InputException(
                    "Priors and calibration cases are in true units: give the bounds of the true values too.");
        }
        Set<String> seen = new HashSet<>();
        for (Prior prior : priors) {
            if (!seen.add(prior.method())) {
                throw new InputException("There are two priors for " + prior.method() + ": keep one.");
            }
        }
    }

    /** Whether there are priors or calibration cases, which fix the scale and the direction of the true values. */
    public boolean informed() {
        return !priors.isEmpty() || calibration != null;
    }

    /** The same model without priors and calibration cases. */
    public Model uninformed() {
        return new Model(family, bounds, List.of(), null);
    }

    /** The bounds, or 0 to 1 if there are none. */
    public Bounds range() {
        return bounds == null ? Bounds.UNIT : bounds;
    }
}
