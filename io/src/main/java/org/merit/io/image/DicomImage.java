package org.merit.io.image;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.merit.core.Workers;
import org.merit.core.image.Volume;
import org.merit.io.Archives;
import org.merit.io.dicom.DicomFolder;
import org.merit.io.dicom.DicomSeries;
import org.merit.io.dicom.DicomStack;
import org.merit.io.dicom.SuvOverrides;
import org.merit.io.dicom.SuvScaling;

/** A DICOM series, whose pixels are read in the unit and for the frames that are asked for. */
record DicomImage(String name, Path place, String title, DicomSeries series) implements FoundImage {
    /** Each is named by the first of these that tells them all apart: number, folder, or UID. */
    static List<FoundImage> find(Path root, List<Path> files, Workers workers, Consumer<String> warnings) {
        List<DicomSeries> all =
                DicomFolder.scan(files, workers, warning -> warnings.accept(Archives.named(root, warning)));
        Function<DicomSeries, String> byFolder =
                one -> root.relativize(place(one)).toString();
        Function<DicomSeries, String> naming = Stream.of(DicomSeries::number, byFolder)
                .filter(rule -> all.stream()
                                .map(rule)
                                .filter(name -> !name.isEmpty())
                                .distinct()
                                .count()
                        == all.size())
                .findFirst()
                .orElse(one -> one.uid().isEmpty() ? byFolder.apply(one) : one.uid());
        return all.stream()
                .<FoundImage>map(one -> new DicomImage(
                        naming.apply(one),
                        place(one),
                        Archives.name(place(one)) + (all.size() > 1 ? " (series " + naming.apply(one) + ")" : ""),
                        one))
                .toList();
    }

    @Override
    public Map<String, Object> facts() {
        Map<String, Object> facts = new HashMap<>(Map.of(
                "format",
                "DICOM",
                "path",
                Archives.name(place),
                "modality",
                series.modality(),
                "number",
                series.number(),
                "description",
                series.description(),
                "uid",
                series.uid()));
        facts.values().removeIf(""::equals);
        return facts;
    }

    @Override
    public List<Path> files() {
        return series.files();
    }

    @Override
    public Optional<DicomSeries> dicom() {
        return Optional.of(series);
    }

    @Override
    public OpenImage open(ImageOptions options, Workers workers) {
        SuvOverrides overrides = new SuvOverrides(
                options.weightKg(),
                options.heightCm(),
                options.sex(),
                options.doseMBq(),
                options.injectedAt(),
                options.units());
        DicomStack stack = series.stack();
        return new OpenImage(
                this,
                new OpenImage.Content(
                        stack.grid(),
                        stack.frames(),
                        StoredImage.Geometry.POSITION,
                        series.frameOfReference(),
                        stack.times().stream()
                                .map(time -> new OpenImage.Timing(time.startS(), time.durationS()))
                                .toList(),
                        kind -> read(stack, kind == null ? null : stack.suv(kind, overrides), options, workers)),
                options);
    }

    private OpenImage.Values read(DicomStack stack, @Nullable SuvScaling suv, ImageOptions options, Workers workers) {
        List<Volume> frames = options.frame() == null
                ? stack.read(suv, workers)
                : List.of(stack.read(options.frame() - 1, suv, workers));
        List<String> warnings = Stream.concat(
                        stack.warnings().stream(), suv == null ? Stream.empty() : suv.warnings().stream())
                .map(warning -> Archives.named(place, warning))
                .toList();
        return new OpenImage.Values(frames, stack.units(), suv == null ? Map.of() : suv.record(), warnings);
    }

    /** The only file, or the deepest folder that holds them all. */
    private static Path place(DicomSeries series) {
        List<Path> files = series.files();
        Path place = files.get(0);
        for (Path file : files) {
            while (!file.startsWith(place) && place.getParent() != null) {
                place = place.getParent();
            }
        }
        return place;
    }
}
