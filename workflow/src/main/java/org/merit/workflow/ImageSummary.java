package org.merit.workflow;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.merit.core.Numbers;
import org.merit.core.Workers;
import org.merit.core.image.Grid;
import org.merit.core.image.Vec3;
import org.merit.core.result.Picture;
import org.merit.core.result.Result;
import org.merit.io.image.FoundImage;
import org.merit.io.image.LoadedImage;
import org.merit.io.image.OpenImage;

/**
 * What {@code info} and {@code convert} say of one image. It holds no volume.
 *
 * @param cells its row of the table {@code images}; undefined cells are absent
 * @param picture makes its picture from a name and a title; null if it has none
 */
record ImageSummary(
        Map<String, Object> cells,
        Map<String, Object> suvRecord,
        List<OpenImage.Timing> timings,
        List<Double> frameMeans,
        @Nullable BiFunction<String, String, Picture> picture,
        List<Result.Input> inputs,
        List<String> warnings) {

    /** An image that could not be loaded. */
    static ImageSummary unread(FoundImage found, String problem) {
        Map<String, Object> cells = new HashMap<>(found.facts());
        cells.put("series", found.name());
        cells.put("problem", problem);
        return new ImageSummary(cells, Map.of(), List.of(), List.of(), null, List.of(), List.of(problem));
    }

    /**
     * @param image the values to describe
     * @param suv the same image as SUV, or else with the reason why it is not
     */
    static ImageSummary of(
            FoundImage found, OpenImage open, LoadedImage image, LoadedImage suv, boolean pictured, Workers workers) {
        Map<String, @Nullable Object> cells = new HashMap<>(found.facts());
        ImageValues values = ImageValues.of(image.frames());
        ImageValues suvValues = suv.suv() == null
                        || suv.frames().get(0).unit() == image.frames().get(0).unit()
                ? values
                : ImageValues.of(suv.frames());
        Grid grid = image.grid();
        Vec3 index = values.maxIndex();
        for (int axis = 0; axis < 3; axis++) {
            char name = "xyz".charAt(axis);
            cells.put("size_" + name, grid.size(axis));
            cells.put("max_" + "ijk".charAt(axis), index.get(axis));
            if (open.hasSpacing()) {
                cells.put("spacing_" + name + "_mm", grid.spacingMm(axis));
                cells.put(
                        "max_" + name + "_mm",
                        grid.position(index.x(), index.y(), index.z()).get(axis));
                cells.put("centre_" + name + "_mm", grid.centre().get(axis));
            }
        }
        cells.put("series", found.name());
        cells.put("frames", image.frames().size());
        cells.put("positioned", image.positioned());
        cells.put("units", image.units());
        cells.put("min", values.min());
        cells.put("max", values.max());
        cells.put("mean", values.mean());
        cells.put("why_no_suv", suv.whyNoSuv());
        if (suv.suv() != null) {
            cells.put("suv_kind", suv.suv().text());
            cells.put("suv_max", suvValues.max());
            cells.put("suv_mean", suvValues.mean());
        }
        Set<String> warnings = new LinkedHashSet<>(image.warnings());
        warnings.addAll(suv.warnings());
        if (values.undefined() > 0) {
            warnings.add(found.title() + ": " + values.undefined()
                    + " values are NaN or infinite, and are left out of the minimum, maximum and mean.");
        }
        Map<String, Object> defined = new HashMap<>();
        cells.forEach((column, cell) -> Optional.ofNullable(cell).ifPresent(value -> defined.put(column, value)));
        List<Double> means = image.frames().size() == 1
                ? List.of()
                : image.frames().stream()
                        .map(frame -> ImageValues.of(List.of(frame)).mean())
                        .toList();
        return new ImageSummary(
                defined,
                suv.suvRecord(),
                open.timings(),
                means,
                !pictured ? null : suv.suv() == null ? ImageViews.of(image, values) : ImageViews.of(suv, suvValues),
                open.inputs(workers),
                List.copyOf(warnings));
    }

    /** A cell as text, which is empty if it is undefined. */
    String text(String column) {
        return String.valueOf(cells.getOrDefault(column, ""));
    }

    /** The same, with the place that it was written to and more warnings. */
    ImageSummary written(Path output, List<String> others) {
        Map<String, Object> more = new HashMap<>(cells);
        more.put("output", output.toString());
        return new ImageSummary(
                more,
                suvRecord,
                timings,
                frameMeans,
                picture,
                inputs,
                Stream.concat(others.stream(), warnings.stream()).toList());
    }

    /** Such as "128 x 128 x 35", with the number of frames last if there are several. */
    String size() {
        return !cells.containsKey("frames")
                ? ""
                : text("size_x") + " x " + text("size_y") + " x " + text("size_z")
                        + (frameMeans.isEmpty() ? "" : " x " + text("frames"));
    }

    /** Such as "4 x 4 x 3.27", or nothing if it is unknown. */
    String spacingMm() {
        return Stream.of("spacing_x_mm", "spacing_y_mm", "spacing_z_mm")
                .filter(cells::containsKey)
                .map(column -> Numbers.rounded(Double.parseDouble(text(column)), 4))
                .collect(Collectors.joining(" x "));
    }
}
