package org.merit.trial.study;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.merit.io.iqt.IqtLevels;
import org.merit.learn.iqt.IqtSettings;
import org.merit.trial.method.Method;

/** Image quality transfer as a method of a study, with a model for each dose. */
public sealed interface Transfer extends Method.ByDose {
    Fitting fitting();

    /**
     * What decides the model at one dose, beyond what an image's key holds already: the population, the seed, the
     * scanner and the source's settings. Other doses have no part in it, so adding one leaves the results of the rest.
     */
    List<Object> modelAt(DoseLevel dose);

    /** Whether a method returns its source's image at this dose, as a fitted one does at the full dose. */
    static boolean isIdle(Method method, DoseLevel dose) {
        return method instanceof Fitted fitted && dose.equals(fitted.fitting().fullDose());
    }

    private static List<Object> identity(DoseLevel dose) {
        return List.of(dose.label(), dose.settings(), dose.parent().settings());
    }

    /** Models that the trial fits. An image at the full dose is left as it is. */
    record Fitted(IqtSettings iqt, Fitting fitting) implements Transfer {
        @Override
        public List<Object> modelAt(DoseLevel dose) {
            return List.of(
                    settings(),
                    fitting.patients(),
                    fitting.realizations(),
                    identity(fitting.modelDose(dose)),
                    identity(fitting.fullDose()));
        }

        @Override
        public Map<String, Object> settings() {
            return Map.of(
                    "iqt",
                    new TreeMap<>(Map.of(
                            "regressor", iqt.regressor().text(),
                            "patch", iqt.patch(),
                            "preserve_suv", iqt.preserveSuv(),
                            "trees", iqt.trees())));
        }

        @Override
        public String description() {
            return "image quality transfer (" + iqt.regressor().text() + ", patch " + iqt.patch()
                    + (iqt.preserveSuv() ? ", preserving SUV" : ", plain") + ") to "
                    + fitting.fullDose().label() + ", with a model for each lower dose from " + fitting.patients()
                    + " other patients" + fitting.loans();
        }
    }

    /**
     * Models from a file, of which each dose takes the one nearest to its true counts.
     *
     * @param file as the study gives it
     */
    record Saved(String file, String sha256, IqtLevels levels, Fitting fitting) implements Transfer {
        @Override
        public List<Object> modelAt(DoseLevel dose) {
            return List.of(sha256, identity(fitting.modelDose(dose)));
        }

        @Override
        public Map<String, Object> settings() {
            return new TreeMap<>(Map.of("iqt", Map.of("model", file), "files_sha256", List.of(sha256)));
        }

        @Override
        public String description() {
            return "image quality transfer by the model " + file + fitting.loans();
        }
    }
}
