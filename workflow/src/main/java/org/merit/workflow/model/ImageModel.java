package org.merit.workflow.model;

import java.util.List;
import java.util.Map;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.core.image.Grid;
import org.merit.core.image.Volume;
import org.merit.core.result.Result;

/** A learned function of images, as {@code apply} and trials run it. It is safe to call from several threads. */
public interface ImageModel {
    /**
     * The model's output, with the image's grid and unit. It does not depend on the number of threads.
     *
     * @throws InputException if the model cannot take this image, or gives anything but finite values on its voxels
     */
    Volume apply(Volume image, Workers workers, Progress progress);

    /** Finds out, at less cost than {@link #apply}, whether it can take images of this size. */
    void check(Grid grid);

    /** Whether it sees to the image's unit and voxel order itself, so that the user need not. */
    default boolean isSelfContained() {
        return false;
    }

    /** How an image of this size is given to the model, as a phrase. */
    String feeding(Grid grid);

    /** Everything but the files that decides the result. */
    Map<String, Object> settings();

    /** The files that it was read from, its own first; none for a built-in filter. */
    List<Result.Input> files();
}
