package org.merit.trial.study;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.merit.io.yaml.YamlBlock;
import org.merit.io.yaml.YamlValue;
import org.merit.measure.Measure;
import org.merit.measure.Segmenter;
import org.merit.measure.observer.ObserverSettings;
import org.merit.pet.phantom.LesionSettings;

/**
 * What is asked of the images: a study's {@code tasks} block. With no task named, it is {@code quantify}.
 *
 * @param detections those of detect, localize and detect_and_quantify that the study has, in that order
 */
public record Tasks(
        @Nullable Quantify quantify,
        List<DetectionTask> detections,
        @Nullable RadiomicsTask radiomics,
        @Nullable RegionsTask regions) {
    public Tasks {
        detections = List.copyOf(detections);
    }

    /** @param detectable the population's lesions; it refuses the given task if there can be no twins without them */
    static Tasks read(YamlValue value, Protocol protocol, Function<YamlValue, LesionSettings> detectable) {
        YamlBlock block = value.block(
                "quantify", "detect", "localize", "detect_and_quantify", RadiomicsTask.NAME, RegionsTask.NAME);
        Set<String> named = value.entries().keySet();
        Optional<YamlValue> first = named.stream()
                .filter(name -> !Set.of("quantify", RadiomicsTask.NAME, RegionsTask.NAME)
                        .contains(name))
                .findFirst()
                .map(block::get);
        Quantify quantify = named.contains("quantify") || named.isEmpty() ? Quantify.read(block.get("quantify")) : null;
        List<DetectionTask> detections = new ArrayList<>();
        if (first.isPresent()) {
            DetectionReader reader = DetectionReader.of(first.get(), protocol, detectable.apply(first.get()));
            Optional<DetectionTask> detect = Optional.of("detect")
                    .filter(named::contains)
                    .map(block::get)
                    .map(reader::detect);
            detect.ifPresent(detections::add);
            if (named.contains("localize")) {
                detections.add(reader.localize(block.get("localize")));
            }
            if (named.contains("detect_and_quantify")) {
                detections.add(reader.detectAndQuantify(
                        block.get("detect_and_quantify"),
                        detect,
                        quantify == null ? List.of() : quantify.segmenters()));
            }
        }
        return new Tasks(
                quantify,
                detections,
                named.contains(RadiomicsTask.NAME) ? RadiomicsTask.read(block.get(RadiomicsTask.NAME)) : null,
                named.contains(RegionsTask.NAME) ? RegionsTask.read(block.get(RegionsTask.NAME)) : null);
    }

    /** The different observers that the tasks use. */
    public List<ObserverSettings> observers() {
        return detections.stream()
                .map(DetectionTask::observerSettings)
                .distinct()
                .toList();
    }

    public boolean quantifies() {
        return quantify != null;
    }

    /** The measures that may have margins. That of SUVmean also holds for regions. */
    List<Measure> measures() {
        Set<Measure> all = new LinkedHashSet<>(quantify == null ? List.of() : quantify.measures());
        if (regions != null) {
            all.add(Measure.SUV_MEAN);
        }
        return List.copyOf(all);
    }

    public boolean detects() {
        return !detections.isEmpty();
    }

    /** The rising true diameters at which one band of lesion size ends and the next starts, for every task. */
    public List<Double> sizeBandsMm() {
        return quantify == null ? Quantify.DEFAULT_BANDS_MM : quantify.sizeBandsMm();
    }

    /** Every way in which some task outlines lesions to measure their uptake. */
    public List<Segmenter> segmenters() {
        Set<Segmenter> all = new LinkedHashSet<>(quantify == null ? List.of() : quantify.segmenters());
        for (DetectionTask task : detections) {
            if (task instanceof DetectionTask.DetectAndQuantify joint) {
                all.add(joint.quantity().segmenter());
            }
        }
        return List.copyOf(all);
    }

    Map<String, Object> settings() {
        Map<String, Object> settings = new LinkedHashMap<>();
        if (quantify != null) {
            settings.put("quantify", quantify.settings());
        }
        detections.forEach(task -> settings.put(task.name(), task.settings()));
        if (radiomics != null) {
            settings.put(RadiomicsTask.NAME, radiomics.settings());
        }
        if (regions != null) {
            settings.put(RegionsTask.NAME, regions.settings());
        }
        return settings;
    }
}
