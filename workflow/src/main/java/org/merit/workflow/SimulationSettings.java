package org.merit.workflow;

import org.jspecify.annotations.Nullable;
import org.merit.core.Seed;
import org.merit.core.result.Result;
import org.merit.pet.beds.Beds;
import org.merit.pet.engine.Engine;
import org.merit.pet.engine.Physics;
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
        Physics physics,
        Beds beds,
        Seed seed,
        @Nullable Double weightKg) {
    /** For one bed position and a patient who keeps still. */
    public SimulationSettings(String scanner, Dose dose, String engine, Seed seed, @Nullable Double weightKg) {
        this(scanner, dose, new Physics(Engine.named(engine)), Beds.ONE, seed, weightKg);
    }

    void describe(Result.Builder result) {
        result.setting("scanner", scanner);
        physics.settings().forEach(result::setting);
        result.setting("isotope", dose.isotope().label());
        if (beds.isSeveral()) {
            result.setting("beds", beds.settings());
        }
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
