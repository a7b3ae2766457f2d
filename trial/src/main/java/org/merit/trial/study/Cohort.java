package org.merit.trial.study;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.merit.pet.phantom.Population;
import org.merit.pet.phantom.TwinnedPopulation;
import org.merit.trial.cache.Key;
import org.merit.workflow.real.DigitalTwin;

/**
 * A study's patients.
 *
 * @param training the further patients on whom observers are trained; 0 without a detection task
 * @param description a phrase that follows their number, such as "torsos, each with 1 to 3 lung lesions"
 * @param sharedAnatomy whether all have one body, and differ at most in uptake and lesions
 * @param settings for the report
 * @param key of everything but the seed that decides each patient, with images standing for their content
 * @param real null unless the patients are real; {@code population} is then the reference patient alone
 */
public record Cohort(
        Population population,
        int patients,
        int training,
        String description,
        boolean sharedAnatomy,
        Map<String, @Nullable Object> settings,
        Key key,
        @Nullable RealCohort real) {
    /** The most patients in one study. */
    public static final int MAX_PATIENTS = 10_000;

    /** The files of real patients, which a study's inputs do not name. */
    public List<Path> patientFiles() {
        if (population instanceof DigitalTwin twin) {
            return twin.source().files();
        }
        return real == null ? List.of() : real.patients().files();
    }

    /** The population of a study with a detection task. */
    public TwinnedPopulation twinned() {
        return (TwinnedPopulation) population;
    }
}
