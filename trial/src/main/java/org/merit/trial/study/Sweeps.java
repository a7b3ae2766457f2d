package org.merit.trial.study;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.merit.io.yaml.YamlValue;

/** Writes a study's {@code methods} block out, so that each point of a sweep is a method with one value a setting. */
final class Sweeps {
    private static final int MAX_METHODS = 30;
    private static final int MAX_NAME_LENGTH = 60;

    private final YamlValue whole;
    private final Map<String, YamlValue> written;
    private final Map<String, Sweep> sweeps = new HashMap<>();
    private final Map<String, Map<Sweep.Point, YamlValue>> blocks = new HashMap<>();
    private final Set<String> underWay = new LinkedHashSet<>();
    private final Map<String, YamlValue> methods = new LinkedHashMap<>();

    Sweeps(YamlValue value) {
        whole = value;
        written = value.entries();
        if (written.size() > MAX_METHODS) {
            throw value.error("has more than " + MAX_METHODS + " methods. Split the study.");
        }
        int count = written.keySet().stream()
                .mapToInt(name -> (int) sweep(name).size())
                .sum();
        if (count > MAX_METHODS) {
            throw value.error("gives " + count + " methods with the points of its sweeps, and may give at most "
                    + MAX_METHODS + ". Sweep fewer values, or split the study.");
        }
        written.forEach((name, own) -> Objects.requireNonNull(blocks.get(name)).forEach((point, block) -> {
            if (methods.put(point.name(), block) != null) {
                throw own.error("'" + point.name() + "' is the name of a method and of a sweep's point. Rename one.");
            }
        }));
    }

    /** The block as written. */
    YamlValue block() {
        return whole;
    }

    /** Every method's block under its name, in the order written. */
    Map<String, YamlValue> methods() {
        return methods;
    }

    /** The methods that are swept, in the order written. */
    List<Sweep> all() {
        return written.keySet().stream()
                .map(this::sweep)
                .filter(sweep -> !sweep.settings().isEmpty())
                .toList();
    }

    /** The {@code compare} block, with the full name of its reference's method. */
    YamlValue withReference(YamlValue compare) {
        YamlValue reference = compare.entries().get("reference");
        YamlValue name = reference == null ? null : reference.entries().get("method");
        if (reference == null || name == null || written.isEmpty()) {
            return compare;
        }
        SweepChoice choice = SweepChoice.read(name, written.keySet(), this::sweep);
        List<Sweep.Point> points = choice.points();
        if (points.size() > 1) {
            throw name.error("'" + name.text() + "' stands for " + points.size()
                    + " points of a sweep, and the reference" + " is one method. Name a point, such as '"
                    + points.get(0).name() + "'.");
        }
        return compare.with(
                "reference",
                reference.with("method", name.withText(points.get(0).name())));
    }

    private Sweep sweep(String name) {
        Sweep sweep = sweeps.get(name);
        if (sweep == null) {
            YamlValue value = Objects.requireNonNull(written.get(name));
            if (name.isBlank() || name.length() > MAX_NAME_LENGTH) {
                throw value.error("a method's name must have from 1 to " + MAX_NAME_LENGTH + " characters.");
            }
            if (!underWay.add(name)) {
                throw value.error("'from' goes in a circle: " + String.join(" from ", underWay) + " from " + name
                        + ". Start the chain with reconstruct.");
            }
            sweep = expand(name, value);
            underWay.remove(name);
            sweeps.put(name, sweep);
        }
        return sweep;
    }

    private Sweep expand(String name, YamlValue value) {
        YamlValue from = value.entries().get("from");
        SweepChoice source =
                from == null || from.isList() ? null : SweepChoice.read(from, written.keySet(), this::sweep);
        List<Sweep.Setting> inherited = source == null ? List.of() : source.open();
        SweptSettings own = new SweptSettings(name, value, inherited);
        Sweep sweep = new Sweep(
                name, Stream.concat(inherited.stream(), own.settings().stream()).toList());
        if (sweep.size() > MAX_METHODS) {
            throw value.error("sweeps "
                    + sweep.settings().stream()
                            .map(setting -> setting.values().size() + " of " + setting.name())
                            .collect(Collectors.joining(" times "))
                    + ", but a study may have at most " + MAX_METHODS
                    + " methods. Sweep fewer values, or split the study.");
        }
        Map<Sweep.Point, YamlValue> points = new LinkedHashMap<>();
        for (Sweep.Point point : sweep.points()) {
            YamlValue block = own.at(point);
            if (from != null && source != null) {
                Sweep.Point start = source.points().stream()
                        .filter(other -> inherited.stream()
                                .allMatch(setting -> other.value(setting).equals(point.value(setting))))
                        .findFirst()
                        .orElseThrow();
                block = block.with("from", from.withText(start.name()));
            }
            points.put(point, block);
        }
        blocks.put(name, points);
        return sweep;
    }
}
