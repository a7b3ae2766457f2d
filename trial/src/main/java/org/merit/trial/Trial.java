package org.merit.trial;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Progress;
import org.merit.core.Require;
import org.merit.core.Workers;
import org.merit.core.result.Result;
import org.merit.trial.cache.Cache;
import org.merit.trial.cache.ImageFolder;
import org.merit.trial.result.TrialReport;
import org.merit.trial.run.Outcome;
import org.merit.trial.run.Runner;
import org.merit.trial.run.SavedImages;
import org.merit.trial.run.Tally;
import org.merit.trial.study.Study;

/**
 * A finished trial.
 *
 * @param result the same whatever was taken from the cache, and on any number of threads
 * @param work a few lines on what this run computed and reused
 */
public record Trial(Result result, List<String> work) {
    /** Room for a few thousand images of a torso on the mCT. */
    public static final double DEFAULT_KEEP_IMAGES_GB = 10;

    public Trial {
        work = List.copyOf(work);
    }

    /**
     * Runs a study, or what is left of it.
     *
     * @param cacheFolder where finished work is kept and looked for; null to keep none
     * @param keepImagesGb the most that whole images may take there
     */
    public static Trial run(
            Study study, @Nullable Path cacheFolder, double keepImagesGb, Workers workers, Progress progress) {
        return run(study, cacheFolder, keepImagesGb, null, null, workers, progress);
    }

    /**
     * Runs a study with its cache in {@code out/cache}, and leaves no images of another run in {@code out/images}.
     *
     * @param saveImages whether to write the images there for a reader study
     */
    public static Trial runIn(
            Study study,
            @Nullable Path out,
            double keepImagesGb,
            boolean saveImages,
            Workers workers,
            Progress progress) {
        if (out == null) {
            if (saveImages) {
                throw new InputException("--save-images needs a folder for the images. Add --out DIR.");
            }
            return run(study, null, keepImagesGb, workers, progress);
        }
        try (ImageFolder folder = imageFolder(study, out)) {
            SavedImages saved = saveImages ? new SavedImages(study, folder) : null;
            if (saveImages) {
                folder.prepare();
            }
            Trial trial =
                    run(study, out.resolve("cache"), keepImagesGb, saved, out.resolve("models"), workers, progress);
            Optional<String> note = saved == null ? folder.removeIfStale() : Optional.of(saved.finish());
            return new Trial(
                    trial.result,
                    Stream.concat(trial.work.stream(), note.stream()).toList());
        }
    }

    /** The folder of saved images, which is never removed while it holds a file that the study reads. */
    static ImageFolder imageFolder(Study study, Path out) {
        List<Path> inputs = Stream.concat(
                        study.inputs().stream().map(input -> Path.of(input.path())),
                        study.cohort().patientFiles().stream())
                .toList();
        return new ImageFolder(out, SavedImages.key(study), inputs);
    }

    static String modelsNote(Path folder) {
        return "Models: in " + folder + ", for apply or another trial.";
    }

    private static Trial run(
            Study study,
            @Nullable Path cacheFolder,
            double keepImagesGb,
            @Nullable SavedImages saved,
            @Nullable Path modelsFolder,
            Workers workers,
            Progress progress) {
        Require.between("--keep-images-gb", keepImagesGb, 0, 1e6);
        Cache cache = new Cache(cacheFolder, Math.round(keepImagesGb * 1e9));
        Tally tally = new Tally(study);
        Outcome outcome = Runner.run(study, cache, tally, saved, modelsFolder, workers, progress);
        Result result = tally.time(Tally.Stage.STATISTICS, () -> TrialReport.of(study, outcome, workers));
        List<String> work = new ArrayList<>(tally.lines());
        if (modelsFolder != null && study.fits()) {
            work.add(modelsNote(modelsFolder));
        }
        work.addAll(cache.notes());
        return new Trial(result, work);
    }
}
