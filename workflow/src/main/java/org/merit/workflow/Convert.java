package org.merit.workflow;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.merit.core.InputException;
import org.merit.core.Numbers;
import org.merit.core.Progress;
import org.merit.core.Require;
import org.merit.core.Workers;
import org.merit.core.image.Smoothing;
import org.merit.core.image.Unit;
import org.merit.core.result.Result;
import org.merit.io.image.ImageOptions;
import org.merit.io.image.ImageTarget;
import org.merit.io.image.Images;
import org.merit.io.image.LoadedImage;
import org.merit.io.image.OpenImage;

/** {@code merit convert}: an image in another format, in its stored unit unless SUV is asked for. */
public final class Convert {
    private Convert() {}

    /** The target's name gives the format: see {@link ImageTarget}. A width above 0 smooths every frame. */
    public static Result run(Path path, ImageOptions options, Path target, double smoothFwhmMm, Workers workers) {
        Result.Builder result = start(options, smoothFwhmMm);
        ImageTarget place = new ImageTarget(target);
        place.check(List.of());
        ImageSummary image = convert(path, options, place, smoothFwhmMm, true, workers);
        result.answer("Wrote " + (place.isDicom() ? "a folder of DICOM slices, " : "") + target + ": " + image.size()
                + " voxels, in "
                + (image.text("units").isEmpty() ? "the stored unit, which is unknown" : image.text("units"))
                + smoothing(smoothFwhmMm) + ".");
        ImageTables tables = new ImageTables();
        tables.add(image, null);
        tables.addTo(result);
        return result.build();
    }

    /**
     * Converts each row of a table of cases into a folder, under its case's name.
     *
     * @param format an ending such as {@code nii.gz}, or {@code dicom} for a folder a case
     */
    public static Result cohort(
            Path cases,
            ImageOptions options,
            Path folder,
            String format,
            double smoothFwhmMm,
            Workers workers,
            Progress progress) {
        Result.Builder result = start(options, smoothFwhmMm);
        result.setting("format", format);
        Cohort cohort = Cohort.read(cases, options, false);
        List<Cohort.Case> all = cohort.cases();
        Function<Cohort.Case, ImageTarget> targets = CaseFiles.images(all, folder, format);
        List<Cohort.Case> pictured = all.stream().limit(ImageViews.MOST).toList();
        Cohort.Outcome<ImageSummary> outcome = cohort.run(
                workers,
                progress,
                (subject, threads) -> convert(
                        subject.image(),
                        subject.options(),
                        targets.apply(subject),
                        smoothFwhmMm,
                        pictured.contains(subject),
                        threads));
        result.answer("Wrote " + outcome.done().size() + " of " + cohort.size() + " cases into " + folder
                + smoothing(smoothFwhmMm) + ".");
        outcome.addTo(result);
        ImageTables tables = new ImageTables();
        outcome.done().forEach(done -> tables.add(done.value(), done.subject()));
        tables.addTo(result);
        return result.build();
    }

    private static Result.Builder start(ImageOptions options, double smoothFwhmMm) {
        Result.Builder result = Result.builder("convert", "Conversion");
        options.settings().forEach(result::setting);
        return Require.between("--smooth-fwhm-mm", smoothFwhmMm, 0, 100) > 0
                ? result.setting("smooth_fwhm_mm", smoothFwhmMm)
                : result;
    }

    private static String smoothing(double fwhmMm) {
        return fwhmMm == 0 ? "" : ", smoothed with a Gaussian of " + Numbers.plain(fwhmMm) + " mm FWHM";
    }

    private static LoadedImage smoothed(LoadedImage image, double fwhmMm, Path path) {
        if (fwhmMm == 0) {
            return image;
        }
        if (image.frames().get(0).unit() == Unit.LABEL) {
            throw new InputException("it holds labels, which smoothing would mix. Smooth only the images.").in(path);
        }
        return image.withFrames(image.frames().stream()
                .map(frame -> Smoothing.gaussianInside(frame, fwhmMm))
                .toList());
    }

    private static ImageSummary convert(
            Path path,
            ImageOptions options,
            ImageTarget target,
            double smoothFwhmMm,
            boolean pictured,
            Workers workers) {
        List<String> warnings = new ArrayList<>();
        return Images.withOne(path, options.series(), workers, warnings::add, found -> {
            target.check(found.files());
            OpenImage open = found.open(options, workers);
            LoadedImage image =
                    smoothed(options.suv() == null ? open.stored() : open.suv(options.suv()), smoothFwhmMm, path);
            if (options.suv() == null
                    && !target.isDicom()
                    && (options.weightKg() != null || options.doseMBq() != null || options.injectedAt() != null)) {
                warnings.add(
                        "Without --suv the values stay as stored, whatever weight, dose or injection time is given.");
            }
            if (!image.positioned()) {
                warnings.add(target.arbitraryPosition(found));
            }
            // Fingerprinting finds damage in a zip, so it comes before writing.
            ImageSummary summary = ImageSummary.of(found, open, image, image, pictured, workers);
            target.write(image, found, options, workers);
            return summary.written(target.path(), warnings);
        });
    }
}
