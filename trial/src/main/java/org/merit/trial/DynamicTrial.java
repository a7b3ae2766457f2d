package org.merit.trial;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.core.result.Result;
import org.merit.io.yaml.YamlValue;
import org.merit.trial.cache.Cache;
import org.merit.trial.cache.ImageFolder;
import org.merit.trial.dynamic.DynamicFile;
import org.merit.trial.dynamic.DynamicOutcome;
import org.merit.trial.dynamic.DynamicStudy;
import org.merit.trial.dynamic.PatientFits;
import org.merit.trial.dynamic.SavedSeries;
import org.merit.trial.dynamic.Target;
import org.merit.trial.result.KineticReport;
import org.merit.trial.run.Tally;
import org.merit.trial.study.TrialRequest;

/** Runs a study with the block {@code dynamic}. */
final class DynamicTrial {
    private DynamicTrial() {}

    static Trial run(YamlValue document, TrialRequest request, Workers workers, Progress progress) {
        Path out = request.out();
        if (out == null && request.saveImages()) {
            throw new InputException("--save-images needs a folder for the series. Add --out DIR.");
        }
        DynamicStudy study = DynamicFile.read(document, request);
        if (out == null) {
            return run(study, request, null, List::of, workers, progress);
        }
        List<Path> inputs = study.study().inputs().stream()
                .map(input -> Path.of(input.path()))
                .toList();
        try (ImageFolder folder = new ImageFolder(out, SavedSeries.key(study), inputs)) {
            if (!request.saveImages()) {
                return run(
                        study,
                        request,
                        null,
                        () -> folder.removeIfStale().stream().toList(),
                        workers,
                        progress);
            }
            folder.prepare();
            SavedSeries saved = new SavedSeries(study, folder);
            return run(study, request, saved, () -> List.of(saved.finish()), workers, progress);
        }
    }

    /** @param finish deals with the folder of images, and says what became of it */
    private static Trial run(
            DynamicStudy study,
            TrialRequest request,
            @Nullable SavedSeries saved,
            Supplier<List<String>> finish,
            Workers workers,
            Progress progress) {
        Cache cache = new Cache(request.cacheFolder(), Math.round(request.keepImagesGb() * 1e9));
        Tally tally = new Tally(study.study(), "frames");
        DynamicOutcome outcome = DynamicOutcome.run(study, cache, tally, saved, workers, progress);
        List<PatientFits> fits = tally.time(Tally.Stage.FITTING, () -> Target.fit(study, outcome, workers));
        Result result = tally.time(Tally.Stage.STATISTICS, () -> KineticReport.of(study, outcome, fits, workers));
        return new Trial(
                result,
                Stream.of(tally.lines(), cache.notes(), finish.get())
                        .flatMap(List::stream)
                        .toList());
    }
}
