package org.merit.trial.method;

import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import org.merit.core.Numbers;
import org.merit.pet.estimation.SphereSearch;

/**
 * A method that goes from the counts to numbers, and makes no image.
 *
 * @param priorPatients how many other patients of the population give the prior, if the kind has one
 * @param search used by {@link Kind#SCANNING_LINEAR} alone
 */
public record Estimator(Kind kind, Model model, int priorPatients, SphereSearch search) implements Method {
    /** The rule by which counts become estimates. */
    public enum Kind {
        MAXIMUM_LIKELIHOOD("maximum likelihood"),
        WIENER("the Wiener estimator"),
        MAP("the maximum of the posterior"),
        POSTERIOR_MEAN("the posterior mean"),
        SCANNING_LINEAR("the scanning-linear estimator");

        private final String words;

        Kind(String words) {
            this.words = words;
        }

        /** The name in study files. */
        public String text() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }

        public boolean hasPrior() {
            return this == WIENER || this == MAP || this == POSTERIOR_MEAN;
        }
    }

    /** What an estimator knows of the scanner. */
    public enum Model {
        /** What a reconstruction with a PSF knows. */
        RECONSTRUCTION,
        /** The analytic simulator's own blurs, attenuation and scatter. */
        SIMULATOR;

        /** The name in study files. */
        public String text() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** Whether it is given every region's outline, and estimates their uptakes. If not, it looks for spheres. */
    public boolean isRegional() {
        return kind != Kind.SCANNING_LINEAR;
    }

    @Override
    public Map<String, Object> settings() {
        Map<String, Object> settings = new LinkedHashMap<>();
        settings.put("estimator", kind.text());
        if (isRegional()) {
            settings.put("model", model.text());
        } else {
            settings.put("min_diameter_mm", search.minDiameterMm());
            settings.put("max_diameter_mm", search.maxDiameterMm());
            settings.put("search_mm", search.searchMm());
        }
        if (kind.hasPrior()) {
            settings.put("prior_patients", priorPatients);
        }
        return Map.of("estimate", settings);
    }

    @Override
    public String description() {
        if (!isRegional()) {
            return kind.words + " on the projections, for a sphere of " + Numbers.plain(search.minDiameterMm()) + " to "
                    + Numbers.plain(search.maxDiameterMm()) + " mm within " + Numbers.plain(search.searchMm())
                    + " mm of each lesion, on a background of the true regions";
        }
        return kind.words + " on the projections, given every region's true outline and "
                + (model == Model.SIMULATOR ? "the simulator's own model" : "a reconstruction's model")
                + (kind.hasPrior() ? ", with a prior from " + priorPatients + " other patients" : "");
    }
}
