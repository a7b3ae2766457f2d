package org.merit.trial.method;

import java.util.Map;
import java.util.TreeMap;
import org.merit.core.InputException;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.core.image.Grid;
import org.merit.core.image.Volume;
import org.merit.workflow.model.ImageModel;

/** A learned model as a step of a trial. Patients run side by side, so each image takes one thread. */
public final class ModelMethod implements Method.FromImage {
    private final String name;
    private final ImageModel model;
    private final WatchedFiles files;
    private final String feeding;

    /**
     * Tries the model at once.
     *
     * @param name the model's file, as the study gives it
     * @param grid that of the trial's images
     */
    public ModelMethod(String name, ImageModel model, Grid grid) {
        this.name = name;
        this.model = model;
        this.files = new WatchedFiles(model.files());
        try {
            model.check(grid);
        } catch (InputException e) {
            throw e.in(name + " on a test image of " + grid.describe());
        }
        this.feeding = model.feeding(grid);
    }

    @Override
    public Volume apply(Volume image) {
        try {
            // A runtime may read weights from their file as it goes.
            files.requireUnchanged();
            Volume output = model.apply(image, Workers.ONE, Progress.NONE);
            files.requireUnchanged();
            return output;
        } catch (InputException e) {
            throw e.in(name);
        }
    }

    @Override
    public Map<String, Object> settings() {
        Map<String, Object> own = new TreeMap<>(model.settings());
        own.put("model", name);
        return new TreeMap<>(Map.of("onnx", own, "files_sha256", files.sha256()));
    }

    @Override
    public String description() {
        return "the model " + name + " (given " + feeding + ")";
    }
}
