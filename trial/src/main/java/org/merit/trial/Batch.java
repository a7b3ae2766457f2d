package org.merit.trial;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.core.result.Result;
import org.merit.trial.analysis.Analysis;
import org.merit.trial.cache.Cache;
import org.merit.trial.cache.ImageFolder;
import org.merit.trial.run.Outcome;
import org.merit.trial.run.Runner;
import org.merit.trial.run.Tally;
import org.merit.trial.study.Study;
import org.merit.trial.study.TrialRequest;

/** Runs studies that come from one file in turn, with one cache. Each resumes, and reuses what a plain trial left there. */
final class Batch {
    private final TrialRequest request;
    private final Workers workers;
    private final Progress progress;
    private final Cache cache;
    private final List<String> work = new ArrayList<>();

    Batch(TrialRequest request, Workers workers, Progress progress) {
        this.request = request;
        this.workers = workers;
        this.progress = progress;
        this.cache = new Cache(request.cacheFolder(), Math.round(request.keepImagesGb() * 1e9));
    }

    /** Each study's analysis, under the same label. Fitted models go to a folder that is numbered by the study's place. */
    Map<String, Analysis> analyze(Map<String, Study> studies) {
        Map<String, Analysis> analyses = new LinkedHashMap<>();
        studies.forEach((label, study) -> {
            int done = analyses.size();
            Progress part = progress.part((double) done / studies.size(), (done + 1.0) / studies.size());
            Path out = request.out();
            Path models =
                    out == null || !study.fits() ? null : out.resolve("models").resolve("scanner-" + (done + 1));

            try {
                analyses.put(
                        label,
                        new Analysis(
                                study,
                                run(
                                        study,
                                        models,
                                        label + ": ",
                                        (stage, fraction) -> part.update(label + ", " + stage, fraction))));
            } catch (InputException e) {
                throw e.in(label);
            }
        });
        return analyses;
    }

    Outcome run(Study study) {
        return run(study, null, "", progress);
    }

    private Outcome run(Study study, @Nullable Path models, String heading, Progress own) {
        Tally tally = new Tally(study);
        Outcome outcome = Runner.run(study, cache, tally, null, models, workers, own);
        // Of several runs, each gets one line, without its times.
        work.addAll(
                heading.isEmpty()
                        ? tally.lines()
                        : List.of(heading + String.join(" ", tally.lines().subList(0, 2))));
        if (models != null) {
            work.add(heading + Trial.modelsNote(models));
        }
        return outcome;
    }

    /** The finished trial. Images that another study saved in the same folder are removed, as by a plain trial. */
    Trial finish(Study first, Result result) {
        work.addAll(cache.notes());
        Path out = request.out();
        if (out != null) {
            try (ImageFolder folder = Trial.imageFolder(first, out)) {
                folder.removeIfStale().ifPresent(work::add);
            }
        }
        return new Trial(result, work);
    }
}
