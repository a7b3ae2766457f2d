package org.merit.learn.iqt;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Require;
import org.merit.core.Workers;
import org.merit.core.image.Cropping;
import org.merit.core.image.Grid;
import org.merit.core.image.Orientation;
import org.merit.core.image.Smoothing;
import org.merit.core.image.Volume;

/**
 * A fitted regression. Trees are merged as Σ(ŷ/s²) / Σ(1/s²) over the leaves that a patch reaches, where s² is a
 * leaf's residual variance. Patches lie along the patient's axes, so a file's voxel order does not matter.
 *
 * @param clipped whether negative outputs become 0, which they do if no training target was negative
 * @param keptMeanMm the FWHM of the Gaussian under which the input's local mean is restored; 0 for none
 */
public record IqtModel(IqtSettings settings, Sampling sampling, boolean clipped, double keptMeanMm, List<Node> trees) {
    private static final int VOXELS_PER_TASK = 1 << 16;

    public IqtModel {
        Objects.requireNonNull(sampling);
        Require.between("kept_mean_mm", keptMeanMm, 0, 100);
        trees = List.copyOf(trees);
        if (trees.size() != settings.trees()) {
            throw new InputException(
                    "the model should have " + settings.trees() + " trees, but has " + trees.size() + ".");
        }
        int size = settings.patch() * settings.patch() * settings.patch();
        if (!Forest.leaves(trees).stream().allMatch(leaf -> leaf.weights().size() == size)) {
            throw new InputException("each leaf must have " + size + " weights, one for each voxel of the patch.");
        }
    }

    /** The number of leaves in all trees. */
    public int leaves() {
        return Forest.leaves(trees).size();
    }

    /** Restores the body that is found in the image. */
    public Volume apply(Volume image, Workers workers) {
        return apply(image, null, workers);
    }

    /**
     * Restores the body, and copies the rest. The result does not depend on the number of threads.
     *
     * @param mask the body on the image's grid, or null: see {@link Body}
     * @throws InputException if the image has another voxel size or unit than the model, or is not finite
     */
    public Volume apply(Volume image, @Nullable Volume mask, Workers workers) {
        sampling.require(Sampling.of(image), "the model");
        Volume low = Orientation.aligned(image);
        int[] body = Body.voxels(low, mask == null ? null : Orientation.aligned(mask));
        float[] restored = low.values().clone();
        SliceNoise noise = new SliceNoise(low, body);
        Forest forest = new Forest(trees, settings.patch());
        Patches patches = new Patches(low, settings.patch());
        workers.forEach((body.length + VOXELS_PER_TASK - 1) / VOXELS_PER_TASK, task -> {
            Forest.Predictor predictor = forest.predictor();
            float[] patch = new float[settings.patch() * settings.patch() * settings.patch()];
            for (int n = task * VOXELS_PER_TASK; n < Math.min(body.length, (task + 1) * VOXELS_PER_TASK); n++) {
                patches.cut(body[n], patch);
                float value = predictor.predict(patch, noise.at(body[n]));
                restored[body[n]] = clipped && value < 0 ? 0 : value;
            }
        });
        if (keptMeanMm > 0 && body.length > 0) {
            keepMean(low, body, restored);
        }
        return Orientation.reorder(new Volume(low.grid(), image.unit(), restored), image.grid());
    }

    /** Adds back the smooth part of what was taken away. Weighting lesions would else raise every background. */
    private void keepMean(Volume low, int[] body, float[] restored) {
        Volume removed = Volume.zeros(low.grid(), low.unit());
        for (int v : body) {
            removed.values()[v] = low.values()[v] - restored[v];
        }
        Grid bounds = Body.bounds(low.grid(), body);
        float[] smooth = Cropping.to(Smoothing.gaussianInside(Cropping.to(removed, bounds), keptMeanMm), low.grid())
                .values();
        for (int v : body) {
            float value = restored[v] + smooth[v];
            restored[v] = clipped && value < 0 ? 0 : value;
        }
    }
}
