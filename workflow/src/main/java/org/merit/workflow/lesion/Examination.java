package org.merit.workflow.lesion;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Workers;
import org.merit.core.image.Mask;
import org.merit.core.image.SuvKind;
import org.merit.core.image.Vec3;
import org.merit.core.result.Result;
import org.merit.io.image.Images;
import org.merit.io.image.LoadedImage;
import org.merit.io.mask.MaskOptions;
import org.merit.io.mask.Masks;
import org.merit.measure.Background;
import org.merit.measure.Meter;
import org.merit.measure.Uptake;
import org.merit.workflow.Cohort;

/** One case while its image is in memory: reads its masks, measures regions, and gathers the {@link Findings}. */
final class Examination {
    private final Cohort.Case subject;
    private final Subjects subjects;
    private final int mostPictures;
    private final Workers workers;
    private final LoadedImage image;
    private final List<Result.Input> inputs = new ArrayList<>();
    private final Set<String> warnings = new LinkedHashSet<>();
    private final List<Row> lesions = new ArrayList<>();
    private final List<OutlinePicture> pictures = new ArrayList<>();
    private @Nullable Background background;

    Examination(Cohort.Case subject, Subjects subjects, int mostPictures, Workers workers) {
        this.subject = subject;
        this.subjects = subjects;
        this.mostPictures = mostPictures;
        this.workers = workers;
        image = Images.read(subject.image(), subject.options(), workers);
        inputs.addAll(image.inputs());
        warnings.addAll(image.warnings());
    }

    void readBackground() {
        Path file = subjects.backgroundOf(subject).orElse(null);
        if (file != null) {
            MaskOptions all = new MaskOptions(List.of(), subjects.maskOptions().resample(), null);
            List<Mask> regions = Masks.read(file, image, all, workers, warnings::add);
            if (regions.size() > 1) {
                throw new InputException("A background must be one region, but this mask has " + regions.size() + ".")
                        .in(file);
            }
            inputs.addAll(Masks.inputs(file));
            background = Background.within(image.volume(), regions.get(0).inside());
        }
    }

    Cohort.Case subject() {
        return subject;
    }

    LoadedImage image() {
        return image;
    }

    Workers workers() {
        return workers;
    }

    List<Result.Input> inputs() {
        return inputs;
    }

    void warn(String text) {
        warnings.add(text);
    }

    /** The regions of the case's mask, or none if it has no mask. */
    List<Mask> readMasks() {
        Path file = subject.mask();
        if (file == null) {
            return List.of();
        }
        List<Mask> masks = Masks.read(file, image, subjects.maskOptions(), workers, warnings::add);
        inputs.addAll(Masks.inputs(file));
        return masks;
    }

    /** Measures regions, and gives their rows, to which cells may be added. */
    List<Row> measure(List<Mask> masks) {
        Meter meter = new Meter(image.volume());
        List<Row> rows = workers.map(masks.size(), i -> row(masks.get(i), meter));
        for (int i = 0; i < masks.size(); i++) {
            Mask mask = masks.get(i);
            if (mask.inside().sum() == 0) {
                continue;
            }
            if (rows.get(i).get("mean") instanceof Double mean && !Double.isFinite(mean)) {
                warn("Region " + mask.label() + " holds voxels that are not numbers, so it has no mean.");
            }
            if (rows.get(i).get("peak") instanceof Double peak
                    && rows.get(i).get("max") instanceof Double max
                    && peak > max + 1e-6 * Math.abs(max)) {
                warn("Where a peak is above its region's maximum, the 1 ml sphere reaches into a hotter neighbour.");
            }
        }
        lesions.addAll(rows);
        return rows;
    }

    /** Draws a region's outlines above the user's own, if any has a voxel and there is room for the picture. */
    void picture(String label, List<Mask> outlines, @Nullable Mask given) {
        List<Mask> drawn = new ArrayList<>(outlines);
        drawn.removeIf(mask -> mask.inside().sum() == 0);
        if (!drawn.isEmpty() && pictures.size() < mostPictures) {
            if (given != null) {
                drawn.add(new Mask("Given mask", given.inside()));
            }
            pictures.add(OutlinePicture.of(subject.id() + ", region " + label, image, drawn));
        }
    }

    /** Without the file's name, so that a cohort's cases share one warning. */
    String whyNoSuv() {
        return String.valueOf(image.whyNoSuv()).replace(subject.image() + ": ", "");
    }

    /** Says what the image does to the table of lesions. */
    void warnOfLimits() {
        if (image.suv() == null) {
            warn("The SUV columns are empty, and mean, max and peak are as stored. " + whyNoSuv());
        }
        if (IntStream.range(0, 3).anyMatch(axis -> image.grid().size(axis) == 1)) {
            warn("The image is a single slice: volumes are those of that slice, and the peak is over a disc.");
        }
    }

    Findings findings() {
        Row row = new Row()
                .with("case", subject.id())
                .with("series", image.series())
                .with("units", image.units())
                .with("suv_kind", suvKind())
                .with("why_no_suv", image.whyNoSuv());
        image.suvRecord().forEach(row::with);
        return new Findings(subject, row, lesions, pictures, inputs, List.copyOf(warnings));
    }

    private @Nullable String suvKind() {
        SuvKind kind = image.suv();
        return kind == null ? null : kind.text();
    }

    private Row row(Mask mask, Meter meter) {
        Meter.Reading reading = meter.measure(mask.inside());
        Uptake uptake = reading.uptake();
        Background around = background == null ? Background.around(image.volume(), mask.inside()) : background;
        Vec3 hottest = reading.hottest();
        boolean suv = image.suv() != null;
        return new Row()
                .with("case", subject.id())
                .with("label", mask.label())
                .with("voxels", reading.voxels())
                .with("volume_ml", uptake.volumeMl())
                .with("suv_mean", suv ? uptake.suvMean() : null)
                .with("suv_max", suv ? uptake.suvMax() : null)
                .with("suv_peak", suv ? uptake.suvPeak() : null)
                .with("tlg", suv ? uptake.tlg() : null)
                .with("suv_kind", suvKind())
                .with("mean", uptake.suvMean())
                .with("max", uptake.suvMax())
                .with("peak", uptake.suvPeak())
                .with("units", image.units())
                .with("longest_axis_mm", reading.longestAxisMm())
                .with("cnr", around.contrastToNoise(uptake.suvMean()))
                .with("background_mean", around.mean())
                .with("background_sd", around.sd())
                .with("max_x_mm", hottest == null ? null : hottest.x())
                .with("max_y_mm", hottest == null ? null : hottest.y())
                .with("max_z_mm", hottest == null ? null : hottest.z());
    }
}
