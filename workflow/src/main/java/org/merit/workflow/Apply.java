package org.merit.workflow;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.core.image.Grid;
import org.merit.core.image.SuvKind;
import org.merit.core.image.Unit;
import org.merit.core.image.Volume;
import org.merit.core.result.NamedTable;
import org.merit.core.result.Result;
import org.merit.core.result.Table;
import org.merit.io.image.FoundImage;
import org.merit.io.image.ImageOptions;
import org.merit.io.image.ImageTarget;
import org.merit.io.image.Images;
import org.merit.io.image.LoadedImage;
import org.merit.io.image.OpenImage;
import org.merit.workflow.model.ImageModel;
import org.merit.workflow.model.Restorer;

/** {@code merit apply}: a learned model on an image, in the file's voxel order and stored unit unless SUV is asked for. */
public final class Apply {
    private static final List<List<String>> TOWARDS =
            List.of(List.of("right", "left"), List.of("front", "back"), List.of("feet", "head"));

    private final ImageModel model;
    private final ImageOptions options;
    private final @Nullable Double trueCounts;

    /** What is kept of one image. */
    private record Applied(ImageSummary output, String feeding, String directions, ImageValues input) {}

    /** @param trueCounts choose among the levels of a {@link Restorer}, where a table of cases does not */
    public Apply(ImageModel model, ImageOptions options, @Nullable Double trueCounts) {
        this.trueCounts = trueCounts;
        this.model = model;
        this.options = options;
    }

    /** The target's name gives the format: see {@link ImageTarget}. A {@link Restorer} may take a body mask. */
    public Result run(Path path, @Nullable Path mask, Path target, Workers workers, Progress progress) {
        Applied applied = apply(
                at(trueCounts),
                new Cohort.Case("", path, mask, options, Map.of()),
                new ImageTarget(target),
                true,
                workers,
                progress);
        Result.Builder result = start();
        String units = applied.output().text("units");
        result.answer("Wrote " + target + ": " + applied.output().size() + " voxels, in "
                + (units.isEmpty() ? "the stored unit, which is unknown" : units) + ".");
        result.answer("The model was given " + applied.feeding() + "."
                + (model.isSelfContained()
                        ? ""
                        : applied.directions().isEmpty()
                                ? " The file does not say where x, y and z point."
                                : " In this file x, y and z run towards the patient's " + applied.directions() + "."));
        return finish(result, List.of(applied), Collections.singletonList(null));
    }

    /** Writes each row of a table of cases into a folder, in a format of {@link Convert#cohort}. */
    public Result cohort(Path cases, Path folder, String format, Workers workers, Progress progress) {
        Cohort cohort = Cohort.read(cases, options, false);
        Function<Cohort.Case, ImageTarget> targets = CaseFiles.images(cohort.cases(), folder, format);
        List<Cohort.Case> pictured =
                cohort.cases().stream().limit(ImageViews.MOST).toList();
        Cohort.Outcome<Applied> outcome = cohort.run(
                workers,
                progress,
                (subject, row, threads) -> apply(
                        model instanceof Restorer ? at(counts(cohort, row)) : model,
                        subject,
                        targets.apply(subject),
                        pictured.contains(subject),
                        threads,
                        Progress.NONE));
        Result.Builder result = start().setting("format", format);
        result.answer("Wrote " + outcome.done().size() + " of " + cohort.size() + " cases into " + folder + ".");
        outcome.addTo(result);
        List<Applied> all = outcome.done().stream().map(Cohort.Done::value).toList();
        if (!model.isSelfContained()
                && all.stream().map(Applied::directions).distinct().count() > 1) {
            result.warning("The files differ in voxel order, so the model saw some patients flipped or turned.");
        }
        return finish(
                result, all, outcome.done().stream().map(Cohort.Done::subject).toList());
    }

    private @Nullable Double counts(Cohort cohort, int row) {
        Double own = cohort.trueCounts(row);
        return own == null ? trueCounts : own;
    }

    private ImageModel at(@Nullable Double counts) {
        return model instanceof Restorer restorer ? restorer.at(counts) : model;
    }

    private Applied apply(
            ImageModel atLevel,
            Cohort.Case subject,
            ImageTarget target,
            boolean pictured,
            Workers workers,
            Progress progress) {
        List<String> warnings = new ArrayList<>();
        ImageOptions own = subject.options();
        Path mask = model instanceof Restorer ? subject.mask() : null;
        return Images.withOne(subject.image(), own.series(), workers, warnings::add, found -> {
            target.check(Stream.concat(
                            Stream.concat(found.files().stream(), Stream.ofNullable(mask)),
                            model.files().stream().map(file -> Path.of(file.path())))
                    .toList());
            OpenImage open = found.open(own, workers);
            LoadedImage input = read(open, own);
            ImageModel fitted = mask != null && atLevel instanceof Restorer restorer
                    ? restorer.within(Restorer.body(mask, input, workers, warnings::add))
                    : atLevel;
            if (!model.isSelfContained() && input.frames().get(0).unit() == Unit.BQ_PER_ML) {
                warnings.add(found.title() + " was given to the model in Bq/ml. If it expects SUV, add --suv.");
            }
            if (!input.positioned()) {
                warnings.add(target.arbitraryPosition(found));
            }
            LoadedImage output = input.withFrames(input.frames().stream()
                    .map(frame -> apply(fitted, frame, found, workers, progress))
                    .toList());
            ImageSummary summary = ImageSummary.of(found, open, output, output, pictured, workers);
            target.write(output, found, own, workers);
            return new Applied(
                    summary.written(target.path(), warnings),
                    fitted.feeding(input.grid()),
                    input.positioned() ? directions(input.grid()) : "",
                    ImageValues.of(input.frames()));
        });
    }

    /** As stored, unless the user or the model asks for SUV. */
    private LoadedImage read(OpenImage open, ImageOptions own) {
        if (own.suv() != null) {
            return open.suv(own.suv());
        }
        SuvKind kind = model instanceof Restorer restorer ? restorer.unit().suvKind() : null;
        return kind == null ? open.stored() : open.suv(kind);
    }

    private static Volume apply(ImageModel model, Volume frame, FoundImage found, Workers workers, Progress progress) {
        try {
            return model.apply(frame, workers, progress);
        } catch (InputException e) {
            throw e.in((model.files().isEmpty() ? "" : model.files().get(0).path() + " on ") + found.title());
        }
    }

    /** The side of the patient that each voxel index runs most nearly towards. */
    private static String directions(Grid grid) {
        return IntStream.range(0, 3)
                .mapToObj(grid::step)
                .map(step -> {
                    int along = Collections.max(
                            List.of(0, 1, 2), Comparator.comparingDouble(axis -> Math.abs(step.get(axis))));
                    return TOWARDS.get(along).get(step.get(along) > 0 ? 1 : 0);
                })
                .collect(Collectors.joining(", "));
    }

    private Result.Builder start() {
        Result.Builder result = Result.builder("apply", "A model's output");
        model.files().forEach(result::input);
        model.settings().forEach(result::setting);
        if (trueCounts != null) {
            result.setting("true_counts", trueCounts);
        }
        options.settings().forEach(result::setting);
        return result;
    }

    private static Result finish(
            Result.Builder result, List<Applied> all, List<? extends Cohort.@Nullable Case> subjects) {
        Table.Builder table = Table.withColumns(
                "case", "model_input", "voxel_order", "input_mean", "output_mean", "input_max", "output_max");
        ImageTables images = new ImageTables();
        for (int n = 0; n < all.size(); n++) {
            Applied applied = all.get(n);
            Cohort.Case subject = subjects.get(n);
            Map<String, Object> output = applied.output().cells();
            table.row(
                    subject == null ? output.get("series") : subject.id(),
                    applied.feeding(),
                    applied.directions(),
                    applied.input().mean(),
                    output.get("mean"),
                    applied.input().max(),
                    output.get("max"));
            images.add(applied.output(), subject);
        }
        result.table(
                "applied",
                "What the model was given, and what it changed",
                "The voxel order says which way x, y and z run. The tables and slices below are of the output.",
                table.build(),
                NamedTable.Shown.REPORT);
        images.addTo(result);
        return result.build();
    }
}
