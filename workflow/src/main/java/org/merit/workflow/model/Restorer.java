package org.merit.workflow.model;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.core.image.Grid;
import org.merit.core.image.Mask;
import org.merit.core.image.Unit;
import org.merit.core.image.Volume;
import org.merit.core.result.Result;
import org.merit.io.image.LoadedImage;
import org.merit.io.iqt.IqtLevels;
import org.merit.io.mask.MaskOptions;
import org.merit.io.mask.Masks;
import org.merit.learn.iqt.IqtModel;
import org.merit.learn.iqt.IqtSettings;
import org.merit.learn.iqt.Sampling;

/**
 * A file of models for image quality transfer, as {@code apply} and trials run it.
 *
 * @param trueCounts the image's, which choose the level; see {@link IqtLevels#at}
 * @param body the image's mask, or null to find the body in it
 */
public record Restorer(
        IqtLevels levels,
        Result.Input file,
        @Nullable Double trueCounts,
        @Nullable Volume body) implements ImageModel {
    /** For images of these counts. Refuses counts for which there is no level, and none where there are several. */
    public Restorer at(@Nullable Double counts) {
        try {
            levels.at(counts);
        } catch (InputException e) {
            throw e.in(file.path());
        }
        return new Restorer(levels, file, counts, body);
    }

    /** For one image, whose body is given. */
    public Restorer within(Volume mask) {
        return new Restorer(levels, file, trueCounts, mask);
    }

    /** All regions of a mask's file together, on the image's grid. */
    public static Volume body(Path mask, LoadedImage image, Workers workers, Consumer<String> warnings) {
        Volume body = Volume.zeros(image.grid(), Unit.LABEL);
        for (Mask region : Masks.read(mask, image, MaskOptions.NONE, workers, warnings)) {
            float[] inside = region.on(image.grid()).values();
            for (int v = 0; v < inside.length; v++) {
                body.values()[v] += inside[v];
            }
        }
        return body;
    }

    /** The unit that it takes. */
    public Unit unit() {
        return first().sampling().unit();
    }

    @Override
    public Volume apply(Volume image, Workers workers, Progress progress) {
        return levels.at(trueCounts).model().apply(image, body, workers);
    }

    @Override
    public void check(Grid grid) {
        first().sampling().require(Sampling.of(grid, unit()), "the model");
    }

    @Override
    public boolean isSelfContained() {
        return true;
    }

    @Override
    public String feeding(Grid grid) {
        String level = levels.at(trueCounts).name();
        return "the body " + (body == null ? "found in the image" : "in the mask")
                + (level.isEmpty() ? "" : ", at its level of " + level + " true counts");
    }

    @Override
    public Map<String, Object> settings() {
        IqtSettings own = first().settings();
        Map<String, Object> settings = new TreeMap<>(
                Map.of("regressor", own.regressor().text(), "patch", own.patch(), "preserve_suv", own.preserveSuv()));
        if (trueCounts != null) {
            settings.put("true_counts", trueCounts);
        }
        return settings;
    }

    @Override
    public List<Result.Input> files() {
        return List.of(file);
    }

    private IqtModel first() {
        return levels.levels().get(0).model();
    }
}
