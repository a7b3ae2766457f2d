package org.merit.trial.study;

import java.util.Map;
import java.util.TreeMap;

/** A task in which a model observer reads each patient and the patient's lesion-absent twin. */
public sealed interface DetectionTask {
    /** Its key under {@code tasks}. */
    String name();

    /** The observer's name. */
    String observer();

    /** A phrase for the report: which observer does what. */
    String description();

    /** The settings as a study file would give them, with the defaults filled in. */
    Map<String, Object> settings();

    /** Rate each lesion's place in both twins. */
    record Detect(String observer) implements DetectionTask {
        @Override
        public String name() {
            return "detect";
        }

        @Override
        public String description() {
            return "a " + observer + " observer at each lesion's known place";
        }

        @Override
        public Map<String, Object> settings() {
            return Map.of("observer", observer);
        }
    }

    /** Search the organ in both twins. A mark within {@code radiusMm} of a lesion's centre finds it. */
    record Localize(String observer, double radiusMm) implements DetectionTask {
        @Override
        public String name() {
            return "localize";
        }

        @Override
        public String description() {
            return "a " + observer + " observer that searches the organ";
        }

        @Override
        public Map<String, Object> settings() {
            return new TreeMap<>(Map.of("observer", observer, "radius_mm", radiusMm));
        }
    }

    /** Rate each lesion's place in both twins, and measure the lesion. */
    record DetectAndQuantify(String observer, Quantity quantity, String utility) implements DetectionTask {
        @Override
        public String name() {
            return "detect_and_quantify";
        }

        @Override
        public String description() {
            return "a " + observer + " observer at each lesion's known place, with " + quantity.label();
        }

        @Override
        public Map<String, Object> settings() {
            return new TreeMap<>(Map.of("observer", observer, "utility", utility));
        }
    }
}
