package org.merit.trial.study;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.merit.io.yaml.YamlValue;

/** The settings that one written method sweeps by itself: lists where one value stands, and its {@code sweep} block. */
final class SweptSettings {
    private static final String SWEEP = "sweep";
    private static final int MAX_VALUE_LENGTH = 60;

    /** Aliases can make a short file stand for more values than could ever be visited. */
    private static final int MAX_VISITS = 10_000;

    private static final Pattern PLACEHOLDER = Pattern.compile("\\{([A-Za-z_][\\w-]*)}");

    /** Keys that hold a list of their own, or that do not decide the image. */
    private static final Set<String> NOT_SWEPT =
            Set.of("command", "depends_on", "doses", "timeout_s", "java.source", "java.classpath", "onnx.tile_voxels");

    private final YamlValue method;
    private final List<Sweep.Setting> settings = new ArrayList<>();

    /** For each list's keys from the method down, and for each placeholder, the setting that fills it. */
    private final Map<List<String>, Sweep.Setting> lists = new HashMap<>();

    private final Map<String, Sweep.Setting> placeholders = new LinkedHashMap<>();
    private final Set<String> taken;
    private final String name;
    private int visits;

    /** A setting whose name is among those {@code inherited} is called {@code method.setting}. */
    SweptSettings(String name, YamlValue written, List<Sweep.Setting> inherited) {
        this.name = name;
        taken = inherited.stream().map(Sweep.Setting::name).collect(Collectors.toCollection(HashSet::new));
        YamlValue block = written.entries().get(SWEEP);
        method = block == null ? written : written.with(SWEEP, null);
        rewrite(method, List.of(), (keys, value) -> {
            if (isSwept(keys, value)) {
                lists.put(keys, add(keys.get(keys.size() - 1), value, YamlValue::canonical));
            }
            return value;
        });
        if (block != null) {
            block.entries().forEach(this::addPlaceholder);
        }
    }

    List<Sweep.Setting> settings() {
        return settings;
    }

    /** The method as it would be written for one point alone. */
    YamlValue at(Sweep.Point point) {
        return rewrite(method, List.of(), (keys, value) -> {
            Sweep.Setting list = lists.get(keys);
            return list != null
                    ? value.items().get(list.values().indexOf(point.value(list)))
                    : withTexts(
                            value,
                            text -> PLACEHOLDER.matcher(text).replaceAll(found -> {
                                Sweep.Setting setting = placeholders.get(found.group(1));
                                return Matcher.quoteReplacement(setting == null ? found.group() : point.value(setting));
                            }));
        });
    }

    private static boolean isSwept(List<String> keys, YamlValue value) {
        if (!value.isList()) {
            return false;
        }
        if (keys.equals(List.of("from"))) {
            throw value.error("names one method. To start from several, write a method for each, or sweep the source.");
        }
        if (keys.equals(List.of("command"))) {
            value.items().stream().filter(YamlValue::isList).findFirst().ifPresent(word -> {
                throw word.error("is a list inside the command. Write \"{name}\" here, and beside the command"
                        + " 'sweep: {name: [1, 2]}' with its values.");
            });
        }
        return !NOT_SWEPT.contains(String.join(".", keys));
    }

    private void addPlaceholder(String key, YamlValue values) {
        String mark = "{" + key + "}";
        if (!PLACEHOLDER.matcher(mark).matches() || key.equals("input") || key.equals("output")) {
            throw values.error("cannot be a placeholder. Start with a letter, go on with letters, digits, _ and -,"
                    + " and use neither input nor output.");
        }
        List<String> texts = new ArrayList<>();
        rewrite(
                method,
                List.of(),
                (keys, value) -> keys.equals(List.of("from")) || lists.containsKey(keys)
                        ? value
                        : withTexts(value, text -> {
                            texts.add(text);
                            return text;
                        }));
        if (texts.stream().noneMatch(text -> text.contains(mark))) {
            throw values.error("is not used. Write \"" + mark + "\", with the quotes, where its value goes. To sweep a"
                    + " setting of reconstruct or gaussian, write the list in that setting's own place.");
        }
        placeholders.put(key, add(key, values, UnaryOperator.identity()));
    }

    private Sweep.Setting add(String key, YamlValue list, UnaryOperator<String> spelling) {
        List<String> values = Lists.distinct(list, item -> spelling.apply(text(item)), List.of());
        String label = key.replaceAll("[^\\w.-]", "_");
        while (!taken.add(label)) {
            label = name.replaceAll("[^\\w.-]", "_") + "." + label;
        }
        settings.add(new Sweep.Setting(label, values));
        return settings.get(settings.size() - 1);
    }

    private static String text(YamlValue item) {
        if (item.isBlock() || item.isList()) {
            throw item.error("a swept list holds single values. Put it at the setting that varies, as in"
                    + " 'prior: {beta: [1, 2]}'.");
        }
        if (item.text().length() > MAX_VALUE_LENGTH) {
            throw item.error("goes into a method's name, so it may have at most " + MAX_VALUE_LENGTH
                    + " characters. Move what the values share out of the list, and use a placeholder.");
        }
        return item.text();
    }

    private YamlValue withTexts(YamlValue value, UnaryOperator<String> change) {
        if (value.isList()) {
            return value.withItems(value.items().stream()
                    .map(item -> item.isList() ? item : withTexts(item, change))
                    .toList());
        }
        String text = value.isText() ? change.apply(value.text()) : null;
        return text == null || text.equals(value.text()) ? value : value.withText(text);
    }

    /** Passes everything in a block that is not itself a block through {@code change}, with the keys that lead to it. */
    private YamlValue rewrite(
            YamlValue value, List<String> keys, BiFunction<List<String>, YamlValue, YamlValue> change) {
        visits = keys.isEmpty() ? 0 : visits + 1;
        if (visits > MAX_VISITS) {
            throw method.error("has more than " + MAX_VISITS + " settings. Keep them in a file of their own.");
        }
        if (!value.isBlock()) {
            return change.apply(keys, value);
        }
        Map<String, YamlValue> entries = new LinkedHashMap<>();
        value.entries()
                .forEach((key, entry) -> entries.put(
                        key,
                        rewrite(
                                entry,
                                Stream.concat(keys.stream(), Stream.of(key)).toList(),
                                change)));
        return value.withEntries(entries);
    }
}
