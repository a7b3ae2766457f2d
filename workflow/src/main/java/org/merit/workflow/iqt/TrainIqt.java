package org.merit.workflow.iqt;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Numbers;
import org.merit.core.Progress;
import org.merit.core.Require;
import org.merit.core.Seed;
import org.merit.core.Workers;
import org.merit.core.result.Result;
import org.merit.io.InputFiles;
import org.merit.io.image.ImageOptions;
import org.merit.io.iqt.IqtFiles;
import org.merit.io.iqt.IqtLevels;
import org.merit.io.table.InputTable;
import org.merit.io.table.Tables;
import org.merit.learn.iqt.Iqt;
import org.merit.learn.iqt.IqtModel;
import org.merit.learn.iqt.IqtSamples;
import org.merit.learn.iqt.IqtSettings;
import org.merit.learn.iqt.Sampling;

/**
 * {@code merit train iqt}. At each level, a model fitted without the test patients is judged on them, and the one that
 * is saved is then fitted to all. Only one level's patches are held at a time.
 */
public final class TrainIqt {
    private static final int MOST_LEVELS = 20;
    /** Room for a whole-body pair and its working copies. */
    private static final long BYTES_PER_PAIR = 750L << 20;

    private final IqtSettings settings;
    private final Seed seed;
    private final Workers workers;
    private final Workers readers;
    private final Progress progress;
    private final Set<String> warnings = new ConcurrentSkipListSet<>();
    private final AtomicInteger read = new AtomicInteger();

    public TrainIqt(IqtSettings settings, Seed seed, Workers workers, Progress progress) {
        this.settings = settings;
        this.seed = seed;
        this.workers = workers;
        this.progress = progress;
        long room = Math.max(1, Runtime.getRuntime().maxMemory() / BYTES_PER_PAIR);
        readers = new Workers((int) Math.min(room, workers.threads()));
    }

    /** @param testPatients how many are held out; null for a fifth, if there are three or more */
    public Result run(Path file, ImageOptions options, @Nullable Integer testPatients, Path target) {
        InputTable table = Tables.read(file, "patient", "low", "full");
        List<Pair> pairs = Pair.readAll(table, options);
        IqtFiles.checkTarget(
                target,
                Stream.concat(Stream.of(file), pairs.stream().flatMap(Pair::files))
                        .toList());
        Set<String> heldOut = heldOut(pairs, testPatients);
        Collection<List<Pair>> levels = levels(table, pairs, heldOut);
        Sampling sampling = pairs.get(0).with(warnings::add, images -> Sampling.of(images.low()));
        List<Trained> trained = new ArrayList<>();
        for (List<Pair> level : levels) {
            trained.add(train(level, heldOut, sampling, pairs.size()));
        }
        IqtFiles.write(
                target, new IqtLevels(trained.stream().map(Trained::level).toList()));
        Result.Builder result = Result.builder("train iqt", "Image quality transfer")
                .input(InputFiles.describe(file))
                .setting("regressor", settings.regressor().text())
                .setting("patch", settings.patch())
                .setting("trees", settings.trees())
                .setting("preserve_suv", settings.preserveSuv())
                .setting("test_patients", heldOut.size())
                .setting("seed", seed.value());
        options.settings().forEach(result::setting);
        new TrainingReport(trained, target).addTo(result);
        warnings.forEach(result::warning);
        return result.build();
    }

    private Set<String> heldOut(List<Pair> pairs, @Nullable Integer asked) {
        List<String> patients = pairs.stream()
                .map(Pair::patient)
                .distinct()
                .sorted(Comparator.comparingLong(id -> seed.derive("test/" + id).value()))
                .toList();
        int count = Objects.requireNonNullElse(asked, patients.size() < 3 ? 0 : (patients.size() + 2) / 5);
        Require.between("--test-patients", count, 0, patients.size() - 1);
        return Set.copyOf(patients.subList(0, count));
    }

    private Collection<List<Pair>> levels(InputTable table, List<Pair> pairs, Set<String> heldOut) {
        Collection<List<Pair>> levels = pairs.stream()
                .collect(Collectors.groupingBy(
                        pair -> Objects.requireNonNullElse(pair.trueCounts(), 0.0), TreeMap::new, Collectors.toList()))
                .values();
        if (levels.size() > MOST_LEVELS) {
            throw table.fault("there are " + levels.size() + " count levels, and at most " + MOST_LEVELS
                    + " are trained. Give each pair its nominal level, such as 5M, and not its exact counts.");
        }
        for (List<Pair> level : levels) {
            long patients = level.stream()
                    .map(Pair::patient)
                    .distinct()
                    .filter(id -> !heldOut.contains(id))
                    .count();
            Double counts = level.get(0).trueCounts();
            try {
                Iqt.checkPatients(patients, settings);
            } catch (InputException e) {
                throw table.fault((counts == null ? "" : "at " + Numbers.count(counts) + " true counts, ")
                        + e.getMessage() + " Add patients, lower --test-patients, or use --regressor linear.");
            }
        }
        return levels;
    }

    private Trained train(List<Pair> pairs, Set<String> heldOut, Sampling sampling, int allPairs) {
        List<IqtSamples> samples = readers.map(pairs.size(), n -> {
            Pair pair = pairs.get(n);
            progress.update("Pairs", read.getAndIncrement() / (double) allPairs);
            return pair.with(warnings::add, images -> {
                sampling.require(Sampling.of(images.low()), "the first pair");
                IqtSamples drawn = IqtSamples.draw(
                        images.low(),
                        images.full(),
                        pair.patient(),
                        settings.patch(),
                        images.mask(),
                        IqtSamples.countFor(pairs.size()),
                        seed.derive("pair", n));
                checkScale(images);
                return drawn;
            });
        });
        List<Pair> tests =
                pairs.stream().filter(pair -> heldOut.contains(pair.patient())).toList();
        List<Tested> tested = List.of();
        if (!tests.isEmpty()) {
            IqtModel model = Iqt.fit(
                    samples.stream()
                            .filter(own -> !heldOut.contains(own.patient()))
                            .toList(),
                    settings,
                    seed,
                    workers);
            tested = readers.map(
                    tests.size(),
                    n -> tests.get(n).with(warnings::add, images -> Tested.of(tests.get(n), images, model, n == 0)));
        }
        return new Trained(
                new IqtLevels.Level(pairs.get(0).trueCounts(), Iqt.fit(samples, settings, seed, workers)),
                pairs.stream().map(Pair::patient).distinct().count(),
                pairs.size(),
                tested);
    }

    /** A made-up lesion is added to both images alike, which holds only if they are on one scale. */
    private void checkScale(Pair.Loaded images) {
        double ratio = images.low().sum() / images.full().sum();
        if (settings.preserveSuv() && !(ratio > 2 / 3.0 && ratio < 1.5)) {
            throw new InputException("the low-dose image holds " + Numbers.rounded(ratio, 2) + " times the activity of"
                    + " the full-dose one. Put both on one scale, such as SUV with the count fraction divided out, or"
                    + " train with --plain.");
        }
    }
}
