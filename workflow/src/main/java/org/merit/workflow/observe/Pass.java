package org.merit.workflow.observe;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiFunction;
import org.merit.core.InputException;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.core.image.Volume;
import org.merit.core.result.Result;
import org.merit.io.InputFiles;
import org.merit.io.image.ImageOptions;
import org.merit.io.image.Images;
import org.merit.io.image.LoadedImage;
import org.merit.io.study.ImageRow;
import org.merit.stats.study.Ids;
import org.merit.workflow.Cohort;
import org.merit.workflow.comparison.Prose;

/** Visits cases image by image, so that each file is read once and let go. A bad case is named and loses no other. */
final class Pass {
    /** Room for a large image, its mask and the maps of a search. */
    private static final long BYTES_PER_IMAGE = 750L << 20;

    private final ObserveSettings settings;
    private final Map<List<?>, Sample> seen = new HashMap<>();
    private final Workers workers;
    private final Set<Result.Input> inputs = new LinkedHashSet<>();
    private final Set<String> warnings = new LinkedHashSet<>();
    private final List<Cohort.Failure> failed = new ArrayList<>();

    /** What a case gave, which must hold no whole image. */
    record Done<T>(Sample sample, List<?> sight, T value) {}

    private record Visit<T>(
            List<Done<T>> done, List<Cohort.Failure> failed, List<Result.Input> inputs, List<String> warnings) {}

    Pass(ObserveSettings settings, Workers workers) {
        this.settings = settings;
        this.workers = workers;
    }

    /** The results, in {@link Sample#ORDER}. */
    <T> List<Done<T>> over(List<Sample> samples, String stage, Progress progress, BiFunction<Sample, Scene, T> work) {
        Map<ImageRow.Source, List<Sample>> byImage = new LinkedHashMap<>();
        samples.forEach(sample -> byImage.computeIfAbsent(sample.first().image(), key -> new ArrayList<>())
                .add(sample));
        List<List<Sample>> groups = List.copyOf(byImage.values());
        long room = Math.max(1, Runtime.getRuntime().maxMemory() / BYTES_PER_IMAGE);
        AtomicInteger finished = new AtomicInteger();
        List<Visit<T>> visits = new Workers((int) Math.min(room, workers.threads())).map(groups.size(), group -> {
            Visit<T> visit = visit(groups.get(group), work);
            progress.update(stage, finished.incrementAndGet() / (double) groups.size());
            return visit;
        });
        for (Visit<T> visit : visits) {
            inputs.addAll(visit.inputs());
            warnings.addAll(visit.warnings());
            failed.addAll(visit.failed());
        }
        return visits.stream()
                .flatMap(visit -> visit.done().stream())
                .sorted(Comparator.comparing(Done::sample, Sample.ORDER))
                .filter(this::isNew)
                .toList();
    }

    /** Keeps what was trained on from being scored, and any case from counting twice, whatever the table says. */
    private boolean isNew(Done<?> done) {
        Sample twin = seen.putIfAbsent(done.sight(), done.sample());
        if (twin != null) {
            fail(done.sample()
                    .failure("it shows the same voxels as case " + Ids.quote(twin.id()) + " in row "
                            + twin.first().line() + ". Give it its own image"
                            + (settings.searches() ? " or mask, or use --search-mm." : " or position.")));
        }
        return twin == null;
    }

    /** An image that an option names. */
    Volume read(Path path) {
        LoadedImage image = Images.readStored(path, ImageOptions.NONE, workers);
        inputs.addAll(image.inputs());
        warnings.addAll(image.warnings());
        return image.volume();
    }

    void fail(Cohort.Failure failure) {
        failed.add(failure);
    }

    /** A sentence, after a space, that may explain why cases are lacking. */
    String losses() {
        return failed.isEmpty()
                ? ""
                : " Left out: " + Prose.count(failed.size(), "case") + ", such as "
                        + Ids.quote(failed.get(0).id()) + ", because "
                        + failed.get(0).reason();
    }

    /** Cases that were left out are the likelier cause of a lack, and so come first. */
    InputException explain(String lack, InputException cause) {
        return new InputException(
                failed.isEmpty() ? lack : "too few cases can be used." + losses() + " Then " + lack, cause);
    }

    void addTo(Result.Builder result, Path table) {
        failed.sort(Comparator.comparingInt(Cohort.Failure::row));
        List<String> shown = warnings.stream().limit(10).toList();
        new Cohort.Outcome<>(InputFiles.describe(table), List.of(), failed, shown).addTo(result);
        if (shown.size() < warnings.size()) {
            result.warning("The images gave " + (warnings.size() - shown.size())
                    + " more warnings. 'merit info' shows those of each.");
        }
        inputs.forEach(result::input);
    }

    private <T> Visit<T> visit(List<Sample> group, BiFunction<Sample, Scene, T> work) {
        Visit<T> visit = new Visit<>(new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        attempt(group, visit, () -> {
            LoadedImage image = Images.readStored(group.get(0).first().image().path(), optionsFor(group), Workers.ONE);
            visit.inputs().addAll(image.inputs());
            visit.warnings().addAll(image.warnings());
            Scene scene = new Scene(image, visit.inputs()::add, visit.warnings()::add);
            group.forEach(sample -> attempt(
                    List.of(sample),
                    visit,
                    () -> visit.done()
                            .add(new Done<>(sample, scene.sight(sample, settings), work.apply(sample, scene)))));
        });
        return visit;
    }

    private static void attempt(List<Sample> affected, Visit<?> visit, Runnable step) {
        String reason;
        try {
            step.run();
            return;
        } catch (InputException e) {
            reason = String.valueOf(e.getMessage());
        } catch (OutOfMemoryError e) {
            throw new InputException(
                    affected.get(0).first().image().path()
                            + " needs more memory. Use fewer --threads, or give more with MERIT_JAVA_OPTS=-Xmx8g.",
                    e);
        } catch (RuntimeException e) {
            reason = "it met a fault in Merit (" + e + "). Please report it.";
        }
        for (Sample sample : affected) {
            visit.failed().add(sample.failure(reason));
        }
    }

    /** Rows that name frames get them all from one reading. */
    private ImageOptions optionsFor(List<Sample> group) {
        ImageOptions options = settings.images();
        String series = group.get(0).first().image().series();
        return new ImageOptions(
                series == null ? options.series() : series,
                group.stream().anyMatch(sample -> sample.first().frame() != null) ? null : options.frame(),
                options.units(),
                options.suv(),
                options.weightKg(),
                options.heightCm(),
                options.sex(),
                options.doseMBq(),
                options.injectedAt());
    }
}
