package org.merit.trial.study;

import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.merit.io.yaml.YamlValue;

/**
 * What a name such as {@code osem iterations=2} picks from a study's methods. Its settings may come in any order, and
 * those that it leaves out stay open.
 *
 * @param fixed the values that the name gives, by setting
 */
record SweepChoice(Sweep sweep, Map<String, String> fixed) {
    private static final Pattern SETTING = Pattern.compile("(?:^|\\s+)([\\w.-]+)\\s*=\\s*");

    /**
     * Reads a method's name, and any values after it.
     *
     * @param methods the names as written under {@code methods}
     */
    static SweepChoice read(YamlValue name, Collection<String> methods, Function<String, Sweep> sweeps) {
        String text = name.text();
        String method = methods.stream()
                .filter(known -> text.equalsIgnoreCase(known)
                        || (text.regionMatches(true, 0, known + " ", 0, known.length() + 1)
                                && SETTING.matcher(text.substring(known.length()))
                                        .lookingAt()))
                .max(Comparator.comparingInt(String::length).thenComparing(known -> text.startsWith(known)))
                .orElseGet(() ->
                        name.withText(SETTING.split(text + " ", 2)[0].strip()).choice(methods));
        Sweep sweep = sweeps.apply(method);
        String rest = text.substring(Math.min(text.length(), method.length()));
        List<String> keys =
                SETTING.matcher(rest).results().map(found -> found.group(1)).toList();
        String[] values = SETTING.split(rest, -1);
        Map<String, String> fixed = new HashMap<>();
        for (int i = 0; i < keys.size(); i++) {
            Sweep.Setting setting = setting(name, sweep, keys.get(i));
            if (fixed.put(setting.name(), value(name, setting, values[i + 1].strip())) != null) {
                throw name.error("gives " + setting.name() + " twice. Remove one.");
            }
        }
        return new SweepChoice(sweep, fixed);
    }

    private static Sweep.Setting setting(YamlValue name, Sweep sweep, String key) {
        List<String> known = sweep.settings().stream().map(Sweep.Setting::name).toList();
        if (known.stream().noneMatch(key::equalsIgnoreCase)) {
            throw name.error(sweep.method() + " is not swept over " + key + ". "
                    + (known.isEmpty()
                            ? "Write just '" + sweep.method() + "'."
                            : "Its swept settings are: " + String.join(", ", known) + "."));
        }
        return sweep.settings().get(known.indexOf(name.withText(key).choice(known)));
    }

    private static String value(YamlValue name, Sweep.Setting setting, String typed) {
        return Stream.concat(
                        setting.values().stream().filter(typed::equals),
                        setting.values().stream()
                                .filter(value ->
                                        YamlValue.canonical(value).equalsIgnoreCase(YamlValue.canonical(typed))))
                .findFirst()
                .orElseThrow(() -> name.error("'" + typed + "' is not among the values of " + setting.name()
                        + ". Give one of: " + String.join(", ", setting.values()) + "."));
    }

    /** The settings that the name leaves open. */
    List<Sweep.Setting> open() {
        return sweep.settings().stream()
                .filter(setting -> !fixed.containsKey(setting.name()))
                .toList();
    }

    /** The points that agree with the name. */
    List<Sweep.Point> points() {
        return sweep.points().stream()
                .filter(point -> point.values().entrySet().containsAll(fixed.entrySet()))
                .toList();
    }
}
