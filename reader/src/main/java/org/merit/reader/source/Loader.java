package org.merit.reader.source;

import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.core.result.Plane;
import org.merit.io.Archives;
import org.merit.io.image.LoadedImage;
import org.merit.reader.design.Display;
import org.merit.reader.design.Lesion;
import org.merit.reader.design.Shown;
import org.merit.reader.store.ImageShelf;

/** Reads, checks and stores a study's images, holding only a few at a time. */
record Loader(CaseTable table, @Nullable Unit unit, ImageShelf shelf) {
    /** Room for a whole-body image, its CT and their working copies. */
    private static final long BYTES_PER_IMAGE = 750L << 20;

    /** Refuses, before any is loaded, images that are not there or that reach out of the folder. */
    void find(List<Row> rows, boolean fused, Reach reach, Workers workers) {
        Function<Row, List<ImageFile>> files =
                row -> fused && row.ct() != null ? List.of(row.image(), row.ct()) : List.of(row.image());
        Predicate<ImageFile> absent = file -> !Files.exists(Archives.onDisk(file.path()));
        List<String> missing = rows.stream()
                .flatMap(row -> files.apply(row).stream())
                .filter(absent)
                .map(file -> file.path().toString())
                .distinct()
                .toList();
        if (!missing.isEmpty()) {
            throw table.fault(
                    rows.stream()
                            .filter(row -> files.apply(row).stream().anyMatch(absent))
                            .findFirst()
                            .orElseThrow(),
                    "there is no such file: " + Words.list(missing)
                            + ". Paths start from the table's folder, and letter case counts.");
        }
        workers.forEach(
                rows.size(),
                n -> at(rows.get(n), () -> {
                    files.apply(rows.get(n)).forEach(reach::checkParts);
                    return n;
                }));
    }

    /** The plane of a row's image, if that is 2D. */
    Optional<Plane> flat(Row row) {
        return at(
                row, () -> Axes.flat(Upright.of(row.image().read(unit).volume()).grid()));
    }

    List<Loaded> load(
            List<Row> rows, Map<Row, Vec3> foci, Sight sight, boolean flat, Workers workers, Progress progress) {
        long room = Math.max(1, Runtime.getRuntime().maxMemory() / BYTES_PER_IMAGE);
        AtomicInteger done = new AtomicInteger();
        return new Workers((int) Math.min(room, workers.threads())).map(rows.size(), n -> {
            Row row = rows.get(n);
            Loaded image = at(row, () -> load(row, foci.get(row), sight, flat, Values.sampleSize(rows.size())));
            if (n == 0) {
                requireRoom(image.shown(), rows, foci, sight.display());
            }
            progress.update("Images", done.incrementAndGet() / (double) rows.size());
            return image;
        });
    }

    /** Takes every image to be as large as the first. A file is stored once, or once for each slice shown of it. */
    private void requireRoom(Shown first, List<Row> rows, Map<Row, Vec3> foci, Display display) {
        Function<Function<Row, ?>, Long> count = file -> rows.stream()
                .map(row -> Arrays.asList(file.apply(row), display.mode() == Display.Mode.SLICE ? foci.get(row) : null))
                .distinct()
                .count();
        Map<String, Long> counts = new HashMap<>(Map.of(first.image(), count.apply(Row::image)));
        Optional.ofNullable(first.ct())
                .ifPresent(ct -> counts.put(ct, count.apply(row -> Optional.ofNullable(row.ct()))));
        shelf.requireRoom(counts);
    }

    private Loaded load(Row row, @Nullable Vec3 focusMm, Sight sight, boolean flat, int sampleSize) {
        LoadedImage image = row.image().read(unit);
        Volume original = image.volume();
        Volume upright = Upright.of(original);
        if (Axes.flat(upright.grid()).isPresent() != flat) {
            throw new InputException("The image is " + (flat ? "3D, but the first is 2D" : "2D, but the first is 3D")
                    + ". Give all images as volumes, or all as slices.");
        }
        List<String> doubts = doubts(image);
        List<Lesion> lesions =
                Sight.placed(row.diseased() ? table.lesions(row) : List.of(), original.grid(), upright.grid());
        View view = View.of(upright, focusMm, sight.display());
        if (sight.check(lesions, view)) {
            doubts.add("A lesion's centre lies off the slices shown, so it may not be visible.");
        }
        Values values = Values.of(view.volume().values(), sampleSize);
        if (values.max() == values.quantile(0)) {
            doubts.add("What is shown is blank.");
        }
        LoadedImage ct = sight.display().fusion() && row.ct() != null ? row.ct().read(Unit.HOUNSFIELD) : null;
        if (ct != null
                && ct.frameOfReference() != null
                && image.frameOfReference() != null
                && !ct.frameOfReference().equals(image.frameOfReference())) {
            doubts.add("The CT has another frame of reference than the image, so the fusion may be misaligned.");
        }
        Shown shown = DisplayImages.store(view, ct == null ? null : ct.volume(), sight.display(), shelf);
        return new Loaded(
                row,
                shown,
                lesions,
                DisplayImages.frame(view.volume().grid()),
                Objects.requireNonNullElse(image.units(), ""),
                values,
                sight.central(view, upright.grid()),
                doubts);
    }

    private List<String> doubts(LoadedImage image) {
        List<String> doubts = new ArrayList<>();
        image.warnings().forEach(warning -> doubts.add(warning.replace(image.series() + ": ", "")));
        if (unit == null && image.volume().unit() == Unit.BQ_PER_ML) {
            doubts.add("Bq/ml is shown, not SUV. "
                    + String.valueOf(image.whyNoSuv()).replace(image.series() + ": ", ""));
        }
        float[] values = image.volume().values();
        if (IntStream.range(0, values.length).anyMatch(i -> !Float.isFinite(values[i]))) {
            doubts.add("Voxels that are not finite numbers are shown as 0.");
        }
        if (Upright.isTilted(image.grid())) {
            doubts.add("The image is tilted, so it was interpolated onto the patient's axes, which smooths its noise.");
        }
        return doubts;
    }

    private <T> T at(Row row, Supplier<T> work) {
        try {
            return work.get();
        } catch (InputException e) {
            throw table.fault(row, "case '" + row.caseId() + "': " + ImageFile.advice(String.valueOf(e.getMessage())));
        } catch (OutOfMemoryError e) {
            throw table.fault(
                    row, "the image does not fit in memory. Crop it, or allow more, such as MERIT_JAVA_OPTS=-Xmx8g.");
        }
    }
}
