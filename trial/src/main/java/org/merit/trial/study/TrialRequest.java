package org.merit.trial.study;

import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Require;

/**
 * A study file and the options of {@code merit trial}.
 *
 * @param patients in place of the file's, if given
 * @param seed in place of the file's, if given
 * @param out the folder of the cache, the models and the saved images; null to keep nothing
 * @param keepImagesGb the most that whole images may take in the cache
 */
public record TrialRequest(
        Path file,
        @Nullable Integer patients,
        @Nullable Long seed,
        @Nullable Path out,
        double keepImagesGb,
        boolean saveImages) {
    public TrialRequest {
        if (patients != null) {
            Require.between("--patients", patients, 1, Cohort.MAX_PATIENTS);
        }
        Require.between("--keep-images-gb", keepImagesGb, 0, 1e6);
    }

    /** Where the study's relative paths start. */
    public Path folder() {
        return Objects.requireNonNullElse(file.getParent(), Path.of(""));
    }

    public @Nullable Path cacheFolder() {
        return out == null ? null : out.resolve("cache");
    }

    /** Refuses {@code --save-images} for a kind of study, such as "several scanners". */
    public void requireNoSavedImages(String kind) {
        if (saveImages) {
            throw new InputException("--save-images does not go with " + kind + ". Remove one of them.");
        }
    }
}
