package org.merit.trial.study;

import java.util.LinkedHashMap;
import java.util.Map;
import org.merit.core.Numbers;
import org.merit.measure.observer.ObserverSettings;
import org.merit.stats.figure.Utility;

/** A task in which a model observer reads each patient and the patient's lesion-absent twin. */
public sealed interface DetectionTask {
    /** Its key under {@code tasks}. */
    String name();

    ObserverSettings observerSettings();

    /** The observer's name. */
    default String observer() {
        return observerSettings().kind().label();
    }

    /** A phrase for the report: which observer does what. */
    default String description() {
        return "the " + observer() + " observer at each lesion's known place";
    }

    /** The settings as a study file would give them, with the defaults filled in. */
    default Map<String, Object> settings() {
        Map<String, Object> settings = new LinkedHashMap<>();
        observerSettings()
                .asMap()
                .forEach((key, text) -> settings.put(key, text.matches("[\\d.]+") ? Double.valueOf(text) : text));
        return settings;
    }

    /** Rate each lesion's place in both twins. */
    record Detect(ObserverSettings observerSettings) implements DetectionTask {
        @Override
        public String name() {
            return "detect";
        }
    }

    /** Search the organ in both twins. A mark within {@code radiusMm} of a lesion's centre finds it. */
    record Localize(ObserverSettings observerSettings, double radiusMm) implements DetectionTask {
        @Override
        public String name() {
            return "localize";
        }

        @Override
        public String description() {
            return "the " + observer() + " observer searching the organ, whose marks count within "
                    + Numbers.plain(radiusMm) + " mm of a lesion's centre";
        }

        @Override
        public Map<String, Object> settings() {
            Map<String, Object> settings = DetectionTask.super.settings();
            settings.put("radius_mm", radiusMm);
            return settings;
        }
    }

    /**
     * Rate each lesion's place in both twins, and measure the lesion.
     *
     * @param utility as {@link Utility#parse} reads it
     */
    record DetectAndQuantify(ObserverSettings observerSettings, Quantity quantity, String utility)
            implements DetectionTask {
        @Override
        public String name() {
            return "detect_and_quantify";
        }

        @Override
        public String description() {
            return DetectionTask.super.description() + ", with " + quantity.label();
        }

        @Override
        public Map<String, Object> settings() {
            Map<String, Object> settings = DetectionTask.super.settings();
            settings.put("measure", quantity.measure().text());
            settings.put("segmentation", quantity.segmenter().name());
            settings.put("utility", utility);
            return settings;
        }
    }
}
