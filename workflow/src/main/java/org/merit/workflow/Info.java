package org.merit.workflow;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.merit.core.InputException;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.core.image.SuvKind;
import org.merit.core.result.Result;
import org.merit.io.Archives;
import org.merit.io.image.FoundImage;
import org.merit.io.image.ImageOptions;
import org.merit.io.image.Images;
import org.merit.io.image.LoadedImage;
import org.merit.io.image.OpenImage;
import org.merit.workflow.events.CountInfo;

/** {@code merit info}: what images a file, folder or zip holds, and their SUV. */
public final class Info {
    private Info() {}

    /**
     * Lists every image, with the reason for one that cannot be loaded; or describes a scan or list-mode data.
     *
     * @throws InputException if none can be loaded, or if SUV is asked for and none has it
     */
    public static Result run(Path path, ImageOptions options, Workers workers, Progress progress) {
        if (CountInfo.describes(path)) {
            if (!options.equals(ImageOptions.NONE)) {
                throw new InputException("This is raw data and no image. Remove the options for images.").in(path);
            }
            return CountInfo.run(path, workers, progress);
        }
        Result.Builder result = Result.builder("info", "Images");
        options.settings().forEach(result::setting);
        List<ImageSummary> images;
        try {
            images = describe(path, options, ImageViews.MOST, workers, progress, result::warning);
        } catch (InputException e) {
            throw CountInfo.refusal(path, e);
        }
        long unread = images.stream()
                .filter(image -> image.cells().containsKey("problem"))
                .count();
        result.answer(path + " holds " + images.size() + (images.size() == 1 ? " image" : " images")
                + (unread > 0 ? ", of which " + unread + " cannot be read." : "."));
        images.stream()
                .filter(image -> image.cells().containsKey("why_no_suv")
                        && (images.size() == 1 || image.text("modality").equals("PT")))
                .limit(ImageViews.MOST)
                .forEach(image -> result.answer("No SUV: " + image.text("why_no_suv")));
        ImageTables tables = new ImageTables();
        images.forEach(image -> tables.add(image, null));
        tables.addTo(result);
        return result.build();
    }

    /** The same for each row of a table of cases. */
    public static Result cohort(Path cases, ImageOptions options, Workers workers, Progress progress) {
        Result.Builder result = Result.builder("info", "Images");
        options.settings().forEach(result::setting);
        Cohort cohort = Cohort.read(cases, options, false);
        List<String> pictured = cohort.cases().stream()
                .limit(ImageViews.MOST)
                .map(Cohort.Case::id)
                .toList();
        Cohort.Outcome<Listing> outcome = cohort.run(workers, progress, (subject, threads) -> {
            List<String> warnings = new ArrayList<>();
            return new Listing(
                    describe(
                            subject.image(),
                            subject.options(),
                            pictured.contains(subject.id()) ? 1 : 0,
                            threads,
                            Progress.NONE,
                            warnings::add),
                    warnings);
        });
        result.answer("Read " + outcome.done().size() + " of " + cohort.size() + " cases.");
        outcome.addTo(result);
        ImageTables tables = new ImageTables();
        for (Cohort.Done<Listing> done : outcome.done()) {
            done.value().warnings().forEach(result::warning);
            done.value().images().forEach(image -> tables.add(image, done.subject()));
        }
        tables.addTo(result);
        return result.build();
    }

    private record Listing(List<ImageSummary> images, List<String> warnings) {}

    private static List<ImageSummary> describe(
            Path path,
            ImageOptions options,
            int pictures,
            Workers workers,
            Progress progress,
            Consumer<String> warnings) {
        List<ImageSummary> images = Images.withAll(path, options.series(), workers, warnings, all -> {
            List<ImageSummary> summaries = new ArrayList<>();
            for (FoundImage found : all) {
                summaries.add(describe(found, options, summaries.size() < pictures, workers));
                progress.update("Images", summaries.size() / (double) all.size());
            }
            return summaries;
        });
        if (images.stream().allMatch(image -> image.cells().containsKey("problem"))) {
            throw new InputException(images.get(0).text("problem"));
        }
        if (options.suv() != null
                && images.stream()
                        .noneMatch(image ->
                                image.text("suv_kind").equals(options.suv().text()))) {
            throw new InputException(images.stream()
                    .filter(image -> image.cells().containsKey("why_no_suv"))
                    .min(Comparator.comparing(image -> !image.text("modality").equals("PT")))
                    .orElseThrow()
                    .text("why_no_suv"));
        }
        return images;
    }

    private static ImageSummary describe(FoundImage found, ImageOptions options, boolean pictured, Workers workers) {
        try {
            OpenImage open = found.open(options, workers);
            LoadedImage suv = open.suvOrStored(Objects.requireNonNullElse(options.suv(), SuvKind.BODY_WEIGHT));
            return ImageSummary.of(
                    found,
                    open,
                    options.suv() != null || suv.whyNoSuv() != null ? suv : open.stored(),
                    suv,
                    pictured,
                    workers);
        } catch (InputException e) {
            return ImageSummary.unread(found, Archives.named(found.place(), String.valueOf(e.getMessage())));
        }
    }
}
