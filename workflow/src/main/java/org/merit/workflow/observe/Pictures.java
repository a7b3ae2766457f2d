package org.merit.workflow.observe;

import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.core.result.Picture;
import org.merit.core.result.Plane;
import org.merit.core.result.Result;
import org.merit.core.result.Slice;
import org.merit.measure.observer.ObserverSettings;
import org.merit.measure.observer.TemplateSlice;

/** Each method's mean signal and template. */
final class Pictures {
    private static final int MOST_METHODS = 6;

    private Pictures() {}

    static void addTo(
            Result.Builder result,
            List<String> methods,
            MeanSignal meanSignal,
            Map<String, Trainer.Trained> trained,
            ObserverSettings settings) {
        Map<String, Volume> signals = new LinkedHashMap<>();
        Map<String, Volume> templates = new LinkedHashMap<>();
        for (String method : methods.subList(0, Math.min(MOST_METHODS, methods.size()))) {
            meanSignal.of(method).ifPresent(signal -> signals.put(method, signal));
            Optional.ofNullable(trained.get(method))
                    .flatMap(one -> TemplateSlice.of(settings, one.observer()))
                    .ifPresent(template -> templates.put(method, scaled(template)));
        }
        add(
                result,
                "mean_signal",
                "Mean signal",
                "Test cases with a signal less those without, through their places. A signal that is off centre shows that the positions are wrong.",
                signals,
                "Image value");
        add(
                result,
                "templates",
                "Templates",
                "The weight of each voxel in the score, in the middle slice of the observer's region. Each is scaled to its own largest.",
                templates,
                "Weight");
    }

    private static Volume scaled(Volume template) {
        float[] values = template.values().clone();
        double most = valuesOf(template).map(Math::abs).max().orElse(0);
        for (int v = 0; most > 0 && v < values.length; v++) {
            values[v] = (float) (values[v] / most);
        }
        return new Volume(template.grid(), template.unit(), values);
    }

    private static DoubleStream valuesOf(Volume volume) {
        return IntStream.range(0, volume.values().length)
                .mapToDouble(v -> volume.values()[v])
                .filter(Double::isFinite);
    }

    private static void add(
            Result.Builder result,
            String name,
            String title,
            String caption,
            Map<String, Volume> byMethod,
            String unit) {
        DoubleSummaryStatistics range =
                byMethod.values().stream().flatMapToDouble(Pictures::valuesOf).summaryStatistics();
        if (range.getCount() > 0) {
            List<Slice> slices = byMethod.values().stream()
                    .map(volume -> Slice.through(volume, Plane.AXIAL, Vec3.ZERO))
                    .toList();
            result.add(new Picture(
                    name,
                    title,
                    caption,
                    List.copyOf(byMethod.keySet()),
                    List.of(new Picture.Row("", slices)),
                    range.getMin(),
                    range.getMax(),
                    unit));
        }
    }
}
