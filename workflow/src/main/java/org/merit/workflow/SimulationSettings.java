package org.merit.workflow;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Seed;
import org.merit.core.Spelling;
import org.merit.core.result.Result;
import org.merit.pet.simulation.Dose;

/**
 * How to scan a phantom.
 *
 * @param scanner a built-in scanner's name, or the path of a YAML file
 * @param weightKg overrides the phantom's, unless null
 */
public record SimulationSettings(
        String scanner,
        Dose dose,
        String engine,
        Seed seed,
        @Nullable Double weightKg) {
    /** The default engine. */
    public static final String ANALYTIC = "analytic";

    public SimulationSettings {
        engine = engine.toLowerCase(Locale.ROOT);
        if (!engine.equals(ANALYTIC)) {
            throw new InputException(
                    "This Merit has no engine '" + engine + "'. " + Spelling.suggestion(engine, List.of(ANALYTIC)));
        }
    }

    void describe(Result.Builder result) {
        result.setting("scanner", scanner).setting("engine", engine);
        if (dose instanceof Dose.TrueCounts counts) {
            result.setting("true_counts", counts.counts()).setting("duration_s", counts.durationS());
        } else if (dose instanceof Dose.Activity activity) {
            result.setting("activity_mbq", activity.activityMBq())
                    .setting("duration_s", activity.durationS())
                    .setting("uptake_min", activity.uptakeMin());
        }
        result.setting("weight_kg", weightKg).setting("seed", seed.value());
    }
}
