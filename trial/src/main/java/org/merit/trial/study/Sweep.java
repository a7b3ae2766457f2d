package org.merit.trial.study;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.merit.io.yaml.YamlValue;

/**
 * One written method, tried at every combination of the values of some settings. Each of its points is an ordinary
 * method of the study, under a name such as {@code osem iterations=2 psf=true}.
 *
 * @param settings those that it takes over through {@code from}, then its own; none if the method is not swept
 */
public record Sweep(String method, List<Setting> settings) {
    public Sweep {
        settings = List.copyOf(settings);
    }

    /** A setting and its values, in the order written. */
    public record Setting(String name, List<String> values) {
        public Setting {
            values = List.copyOf(values);
        }

        public boolean isNumeric() {
            return values.stream().allMatch(YamlValue::isNumber);
        }
    }

    /** A value for each setting, by the setting's name. */
    public record Point(String method, Map<String, String> values) {
        /** Its name among the study's methods, which does not depend on what other values are swept. */
        public String name() {
            return values.isEmpty() ? method : method + " " + label();
        }

        /** Such as "iterations=2 psf=true". */
        public String label() {
            return values.entrySet().stream()
                    .map(entry -> entry.getKey() + "=" + entry.getValue())
                    .collect(Collectors.joining(" "));
        }

        public String value(Setting setting) {
            return Objects.requireNonNull(values.get(setting.name()));
        }

        Point with(Setting setting, String value) {
            Map<String, String> more = new LinkedHashMap<>(values);
            more.put(setting.name(), value);
            return new Point(method, Collections.unmodifiableMap(more));
        }
    }

    /** Every combination, the last setting running fastest. */
    public List<Point> points() {
        List<Point> points = List.of(new Point(method, Map.of()));
        for (Setting setting : settings) {
            points = points.stream()
                    .flatMap(point -> setting.values().stream().map(value -> point.with(setting, value)))
                    .toList();
        }
        return points;
    }

    /** The number of points, which may be too large to list them. */
    public double size() {
        return settings.stream().mapToDouble(setting -> setting.values().size()).reduce(1, (a, b) -> a * b);
    }

    /** The points that differ in one setting only, under the values of the other settings that vary. */
    public Map<String, List<Point>> curves(Setting along) {
        Map<String, List<Point>> curves = new LinkedHashMap<>();
        for (Point point : points()) {
            Point others = new Point(method, Map.of());
            for (Setting setting : settings) {
                if (!setting.equals(along) && setting.values().size() > 1) {
                    others = others.with(setting, point.value(setting));
                }
            }
            curves.computeIfAbsent(others.label(), label -> new ArrayList<>()).add(point);
        }
        if (along.isNumeric()) {
            curves.values()
                    .forEach(curve ->
                            curve.sort(Comparator.comparingDouble(point -> Double.parseDouble(point.value(along)))));
        }
        return curves;
    }
}
