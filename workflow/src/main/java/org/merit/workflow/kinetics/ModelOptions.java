package org.merit.workflow.kinetics;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.merit.core.Require;
import org.merit.pet.kinetics.FitSettings;
import org.merit.pet.kinetics.Frames;
import org.merit.pet.kinetics.Model;
import org.merit.pet.kinetics.Weighting;

/**
 * What to fit, and how.
 *
 * @param models none for the defaults
 * @param tStarMin null for 20 min, or a third of a scan that ends within an hour
 * @param bloodVolume null to fit it
 */
public record ModelOptions(
        List<Model> models,
        @Nullable Double tStarMin,
        @Nullable Double bloodVolume,
        Weighting weighting) {
    public ModelOptions {
        models = models.stream().distinct().toList();
        if (tStarMin != null) {
            Require.between("--t-star-min", tStarMin, 0, 100_000);
        }
        if (bloodVolume != null) {
            Require.between("--blood-volume", bloodVolume, 0, FitSettings.MOST_BLOOD);
        }
    }

    FitSettings settings(Frames frames) {
        double usual = Math.max(0, Math.min(FitSettings.DEFAULT.tStarMin(), frames.endMin() / 3));
        return new FitSettings(tStarMin == null ? usual : tStarMin, bloodVolume, weighting);
    }

    /** Only Patlak's plot does without the early frames. */
    List<Model> forRegions(Frames frames) {
        return !models.isEmpty() ? models : frames.startAtInjection() ? List.of(Model.values()) : List.of(Model.PATLAK);
    }

    List<Model> forMaps() {
        return models.isEmpty() ? List.of(Model.PATLAK) : models;
    }
}
