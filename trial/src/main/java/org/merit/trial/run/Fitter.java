package org.merit.trial.run;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.io.ScratchFolder;
import org.merit.learn.iqt.Iqt;
import org.merit.learn.iqt.IqtModel;
import org.merit.learn.iqt.IqtSamples;
import org.merit.trial.cache.Cache;
import org.merit.trial.cache.Key;
import org.merit.trial.run.Fit.Pair;
import org.merit.trial.study.Arm;

/**
 * Fits the study's methods. It scans each fitting patient once for all models, and leaves the patches on disk, so that
 * only one model's are ever in memory. Patches and models are cached one by one.
 */
final class Fitter {
    /** A fit takes about as long as this many scans. */
    private static final int SCANS_PER_FIT = 3;

    private final Bench bench;
    private final Map<Arm, IqtModel> models;
    private final Map<Path, List<Fit>> files;
    private final Map<Fit, List<Pair>> pairs = new LinkedHashMap<>();
    private final List<Fit> unfitted;
    /** For each patient, the pairs that an unfitted model lacks. */
    private final List<List<Pair>> lacking = new ArrayList<>();

    /** @param folder where the fitted models are saved, if anywhere */
    Fitter(Bench bench, @Nullable Path folder) {
        this.bench = bench;
        this.models = new HashMap<>(Models.saved(bench));
        this.files = folder == null ? Map.of() : Models.files(bench, folder);
        Fit.all(bench.study()).forEach(fit -> pairs.put(fit, fit.pairs(bench.study())));
        this.unfitted = pairs.entrySet().stream()
                .filter(fit -> !bench.cache().has(fit.getKey().key(fit.getValue())))
                .map(Map.Entry::getKey)
                .toList();
        Map<Key, Pair> missing = new LinkedHashMap<>();
        pairs.forEach((fit, own) -> own.stream()
                .filter(pair -> unfitted.contains(fit) && !bench.cache().has(pair.key()))
                .forEach(pair -> missing.putIfAbsent(pair.key(), pair)));
        IntStream.range(0, pairs.isEmpty() ? 0 : bench.study().fitting().patients())
                .forEach(i -> lacking.add(new ArrayList<>()));
        missing.values().forEach(pair -> lacking.get(pair.patient() - 1).add(pair));
    }

    /** The work that is left, as a number of scans. */
    int unfinishedScans() {
        return lacking.stream().mapToInt(List::size).sum() + SCANS_PER_FIT * unfitted.size();
    }

    Models run(Workers workers, Progress progress) {
        if (!pairs.isEmpty()) {
            try (ScratchFolder scratch = new ScratchFolder()) {
                fitAll(bench.cache().keeps() ? bench.cache() : new Cache(scratch.path(), 0), workers, progress);
            }
        }
        Models all = new Models(models);
        all.write(bench, files);
        return all;
    }

    private void fitAll(Cache patches, Workers workers, Progress progress) {
        double fitting = SCANS_PER_FIT * unfitted.size() / Math.max(1.0, unfinishedScans());
        new Lanes(bench, workers, progress.part(0, 1 - fitting))
                .map("fitting patient", lacking.stream().map(List::size).toList(), (number, own, advance) -> {
                    new FittingRun(bench, number, lacking.get(number - 1), own).draw(patches, advance);
                    return number;
                });
        pairs.forEach((fit, own) -> {
            Arm arm = new Arm(fit.recipe().name(), fit.dose());
            if (unfitted.contains(fit)) {
                progress.part(1 - fitting, 1)
                        .update("fitting " + arm.label(), (double) unfitted.indexOf(fit) / unfitted.size());
            }
            bench.tally().need(Tally.MODELS);
            try {
                models.put(
                        arm,
                        bench.cache().model(fit.key(own), () -> fit(fit, samples(own, patches, workers), workers)));
            } catch (InputException e) {
                throw e.in("fitting " + arm.label());
            }
        });
    }

    /** Patches that prove damaged are drawn again. */
    private List<IqtSamples> samples(List<Pair> own, Cache patches, Workers workers) {
        return own.stream()
                .map(pair -> IqtSamples.fromBytes(patches.bytes(
                        pair.key(),
                        () -> new FittingRun(bench, pair.patient(), List.of(pair), () -> workers).patches(pair))))
                .toList();
    }

    private IqtModel fit(Fit fit, List<IqtSamples> samples, Workers workers) {
        bench.tally().compute(Tally.MODELS);
        return bench.tally()
                .time(
                        Tally.Stage.FITTING,
                        () -> Iqt.fit(
                                samples, fit.settings(), bench.study().seed().derive("fit"), workers));
    }
}
