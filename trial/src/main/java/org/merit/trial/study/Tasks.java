package org.merit.trial.study;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.merit.io.yaml.YamlBlock;
import org.merit.io.yaml.YamlValue;
import org.merit.measure.Segmenter;

/**
 * What is asked of the images: a study's {@code tasks} block. With no task named, it is {@code quantify}.
 *
 * @param detections those of detect, localize and detect_and_quantify that the study has, in that order
 */
public record Tasks(@Nullable Quantify quantify, List<DetectionTask> detections) {
    public Tasks {
        detections = List.copyOf(detections);
    }

    static Tasks read(YamlValue value) {
        YamlBlock block = value.block("quantify", "detect", "localize", "detect_and_quantify");
        Set<String> named = value.entries().keySet();
        List<DetectionTask> detections = new ArrayList<>();
        if (named.contains("detect")) {
            detections.add(new DetectionTask.Detect("channelized-hotelling"));
        }
        boolean quantifies = named.contains("quantify") || detections.isEmpty();
        return new Tasks(quantifies ? Quantify.read(block.get("quantify")) : null, detections);
    }

    public boolean quantifies() {
        return quantify != null;
    }

    public boolean detects() {
        return !detections.isEmpty();
    }

    /** The rising true diameters at which one band of lesion size ends and the next starts, for every task. */
    public List<Double> sizeBandsMm() {
        return quantify == null ? Quantify.DEFAULT_BANDS_MM : quantify.sizeBandsMm();
    }

    /** Every way in which some task outlines lesions. */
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
        return settings;
    }
}
