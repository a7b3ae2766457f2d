package org.merit.workflow.model;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.core.image.Grid;
import org.merit.core.image.Orientation;
import org.merit.core.image.Volume;
import org.merit.core.result.Result;
import org.merit.learn.iqt.NonLocalMeans;

/** Non-local means, which {@code apply} takes in place of a model's file. */
public record MeansFilter(NonLocalMeans filter) implements ImageModel {
    public static final String NAME = "non-local-means";

    @Override
    public Volume apply(Volume image, Workers workers, Progress progress) {
        return filter.apply(image, workers);
    }

    @Override
    public void check(Grid grid) {
        Orientation.aligned(grid);
    }

    @Override
    public boolean isSelfContained() {
        return true;
    }

    @Override
    public String feeding(Grid grid) {
        return "the body found in the image";
    }

    @Override
    public Map<String, Object> settings() {
        return new TreeMap<>(Map.of(
                "filter",
                NAME,
                "strength",
                filter.strength(),
                "search_voxels",
                filter.searchVoxels(),
                "noise_sd",
                filter.noiseSd()));
    }

    @Override
    public List<Result.Input> files() {
        return List.of();
    }
}
