package org.merit.io.yaml;

import java.math.BigDecimal;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Numbers;
import org.merit.core.Require;
import org.merit.core.Spelling;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;

/**
 * A value in a YAML document, or the place of an absent one. Each getter comes with and without a default, takes
 * inclusive limits, and throws an {@link InputException} that names the file, the line and the key.
 */
public final class YamlValue {
    private static final Pattern NUMBER = Pattern.compile("[+-]?(\\d+(\\.\\d*)?|\\.\\d+)([eE][+-]?\\d{1,3})?");
    private static final int MAX_NUMBER_LENGTH = 100;

    private final String source;
    private final String keyPath;
    private final int line;
    private final @Nullable Node node;

    private YamlValue(String source, String keyPath, int line, @Nullable Node node) {
        this.source = source;
        this.keyPath = keyPath;
        this.line = line;
        this.node = node;
    }

    static YamlValue root(String source, Node node) {
        return new YamlValue(source, "", 0, null).child("", node, node);
    }

    /** The words of a command-line option, to be read like a key's value. Messages name the option alone. */
    public static YamlValue option(String name, List<String> words) {
        YamlValue option = new YamlValue(name, "", 0, null);
        List<YamlValue> items = words.stream().map(option::withText).toList();
        return items.size() == 1 ? items.get(0) : option.withItems(items);
    }

    YamlValue child(String step, Node start, Node content) {
        YamlValue child =
                new YamlValue(source, keyPath + step, start.getStartMark().getLine() + 1, content);
        Structure.check(child, content);
        return child;
    }

    YamlValue absent(String key) {
        return new YamlValue(source, keyPath + "." + key, line, null);
    }

    int line() {
        return line;
    }

    public boolean isPresent() {
        return node != null;
    }

    public boolean isBlock() {
        return node instanceof MappingNode;
    }

    /** A mapping that may have these keys and no others. An absent or empty value is an empty mapping. */
    public YamlBlock block(String... keys) {
        return new YamlBlock(this, List.of(keys));
    }

    /** A mapping whose keys the user chooses, in the order written. An absent or empty value has none. */
    public Map<String, YamlValue> entries() {
        if (node instanceof MappingNode mapping) {
            return Structure.entries(this, mapping);
        }
        if (node == null || isEmpty()) {
            return Map.of();
        }
        throw error("must be a block of 'key: value' settings, but is " + kind() + ".");
    }

    /** Whether {@link #text} has something to give. */
    public boolean isText() {
        return node instanceof ScalarNode && !isEmpty();
    }

    public boolean isList() {
        return node instanceof SequenceNode;
    }

    /** This mapping with one key set to another value of the document, or without that key if the value is absent. */
    public YamlValue with(String key, @Nullable YamlValue value) {
        Map<String, YamlValue> entries = new LinkedHashMap<>(entries());
        entries.compute(key, (unused, old) -> value != null && value.isPresent() ? value : null);
        return withEntries(entries);
    }

    /** Another mapping in this value's place. */
    public YamlValue withEntries(Map<String, YamlValue> entries) {
        List<NodeTuple> tuples = new ArrayList<>();
        entries.forEach((name, entry) -> tuples.add(new NodeTuple(entry.scalar(name), entry.node)));
        return new YamlValue(source, keyPath, line, new MappingNode(Tag.MAP, tuples, DumperOptions.FlowStyle.AUTO));
    }

    /** Another list in this value's place. */
    public YamlValue withItems(List<YamlValue> items) {
        List<Node> nodes =
                items.stream().map(item -> Objects.requireNonNull(item.node)).toList();
        return new YamlValue(source, keyPath, line, new SequenceNode(Tag.SEQ, nodes, DumperOptions.FlowStyle.AUTO));
    }

    /** Other text in this value's place. */
    public YamlValue withText(String text) {
        return new YamlValue(source, keyPath, line, scalar(text));
    }

    private ScalarNode scalar(String text) {
        Mark mark = new Mark(source, 0, line - 1, 0, new int[0], 0);
        return new ScalarNode(Tag.STR, text, mark, mark, DumperOptions.ScalarStyle.PLAIN);
    }

    /** The items of a list. A single value is a list of one, and an absent value a list of none. */
    public List<YamlValue> items() {
        if (node instanceof SequenceNode list) {
            if (list.getValue().isEmpty()) {
                throw error("is an empty list. Give at least one value, or remove the key.");
            }
            return Structure.items(this, list);
        }
        return node == null ? List.of() : List.of(this);
    }

    /** The ends of {@code [low, high]}, or one value twice, each read by {@code end}. */
    public double[] range(ToDoubleFunction<YamlValue> end) {
        List<YamlValue> items = node == null ? List.of(this) : items();
        if (items.size() > 2) {
            throw error("must be one number or [low, high], but has " + items.size() + " values.");
        }
        double low = end.applyAsDouble(items.get(0));
        double high = end.applyAsDouble(items.get(items.size() - 1));
        if (low > high) {
            throw error("runs from " + Numbers.plain(low) + " down to " + Numbers.plain(high)
                    + ". Put the lower end first.");
        }
        return new double[] {low, high};
    }

    /** The value exactly as written. */
    public String text() {
        if (node == null) {
            throw error("is missing. Add it.");
        }
        if (isEmpty()) {
            throw error("has no value. Give one, or remove the key.");
        }
        if (node instanceof ScalarNode scalar) {
            return scalar.getValue();
        }
        throw error("must be a single value, but is " + kind() + ". If it is meant as text, put it in quotes.");
    }

    public String text(String fallback) {
        return isPresent() ? text() : fallback;
    }

    /** One of the names, in any letter case, as {@code names} spells it. */
    public String choice(Collection<String> names) {
        String text = text();
        if (names.contains(text)) {
            return text;
        }
        return names.stream()
                .filter(text::equalsIgnoreCase)
                .findFirst()
                .orElseThrow(() -> error("'" + text + "' is not known. " + Spelling.suggestion(text, names)));
    }

    /** True or false; yes, no, on and off are taken too. */
    public boolean flag() {
        return switch (canonical(text())) {
            case "true" -> true;
            case "false" -> false;
            default -> throw error("must be true or false, but is '" + text() + "'.");
        };
    }

    /** Whether text can be read as a number. */
    public static boolean isNumber(String text) {
        return text.length() <= MAX_NUMBER_LENGTH && NUMBER.matcher(text).matches();
    }

    /** The one spelling of a number or a flag, such as 2 for 2.0 and true for yes. Other text stays as it is. */
    public static String canonical(String text) {
        if (isNumber(text)) {
            BigDecimal number = new BigDecimal(text).stripTrailingZeros();
            return Math.abs(number.scale()) < 20 ? number.toPlainString() : number.toString();
        }
        return switch (text.toLowerCase(Locale.ROOT)) {
            case "true", "yes", "on" -> "true";
            case "false", "no", "off" -> "false";
            default -> text;
        };
    }

    public boolean flag(boolean fallback) {
        return isPresent() ? flag() : fallback;
    }

    public double number(double least, double most) {
        return limited(decimal().doubleValue(), least, most);
    }

    public double number(double least, double most, double fallback) {
        return isPresent() ? number(least, most) : fallback;
    }

    public int integer(int least, int most) {
        return (int) limited((double) longInteger(), least, most);
    }

    public int integer(int least, int most, int fallback) {
        return isPresent() ? integer(least, most) : fallback;
    }

    public long longInteger() {
        try {
            return decimal().longValueExact();
        } catch (ArithmeticException e) {
            throw error("must be a whole number of at most 18 digits, but is " + text() + ".");
        }
    }

    /** A count such as {@code 5M}, {@code 250k} or {@code 5e6}. */
    public double count(double least, double most) {
        String text = numeral();
        return limited(locate(() -> Numbers.parseCount(text)), least, most);
    }

    /** A path, which if relative starts from {@code folder}. */
    public Path path(Path folder) {
        try {
            return folder.resolve(text());
        } catch (InvalidPathException e) {
            throw error("is not a path: " + e.getReason() + ".");
        }
    }

    /** An exception that puts this value's file, line and key before the message. */
    public InputException error(String message) {
        return new InputException(place() + ": " + message);
    }

    /** Runs code that checks what was read here, and gives its {@link InputException} this value's place. */
    public <T> T locate(Supplier<T> maker) {
        try {
            return maker.get();
        } catch (InputException e) {
            throw Objects.toString(e.getMessage()).startsWith(source + ", line ") ? e : e.in(place());
        }
    }

    private String place() {
        if (line == 0) {
            return source;
        }
        return source + ", line " + line + (keyPath.isEmpty() ? "" : ", " + keyPath.replaceFirst("^\\.", ""));
    }

    private String numeral() {
        String text = text().strip();
        if (text.length() > MAX_NUMBER_LENGTH) {
            throw error("is too long to be a number.");
        }
        if (text.matches(".*\\d,\\s*\\d.*")) {
            throw error("'" + text
                    + "' has a comma. Write decimals with a point and no thousands separator, and lists in [ ].");
        }
        return text;
    }

    private BigDecimal decimal() {
        String text = numeral();
        if (!NUMBER.matcher(text).matches()) {
            throw error("must be a plain number with no unit, such as 4 or 2.5, but is '" + text + "'.");
        }
        return new BigDecimal(text);
    }

    private double limited(double value, double least, double most) {
        return locate(() -> Require.between("the value", value, least, most));
    }

    private boolean isEmpty() {
        return node != null && node.getTag().equals(Tag.NULL);
    }

    private String kind() {
        return node instanceof ScalarNode scalar ? "'" + scalar.getValue() + "'" : isBlock() ? "a block" : "a list";
    }
}
