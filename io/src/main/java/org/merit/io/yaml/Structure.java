package org.merit.io.yaml;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;

/** The entries of mappings and the items of lists, with the checks that a YAML parser leaves out. */
final class Structure {
    private Structure() {}

    /** A mapping's entries in the order written, followed by those that {@code <<: *anchor} brings in. */
    static Map<String, YamlValue> entries(YamlValue parent, MappingNode mapping) {
        Map<String, YamlValue> entries = new LinkedHashMap<>();
        for (NodeTuple tuple : mapping.getValue()) {
            if (!(tuple.getKeyNode() instanceof ScalarNode key)) {
                throw parent.error("a key must be a plain word.");
            }
            YamlValue earlier =
                    entries.put(key.getValue(), parent.child("." + key.getValue(), key, tuple.getValueNode()));
            if (earlier != null) {
                throw Objects.requireNonNull(entries.get(key.getValue()))
                        .error("is given twice, first on line " + earlier.line() + ". Remove one of them.");
            }
        }
        YamlValue merged = entries.remove("<<");
        if (merged != null) {
            merged.entries().forEach(entries::putIfAbsent);
        }
        return entries;
    }

    static List<YamlValue> items(YamlValue parent, SequenceNode list) {
        List<Node> nodes = list.getValue();
        // [92,5, 185] is valid YAML for three numbers, but its spacing shows that two were meant.
        long tight = IntStream.range(1, nodes.size())
                .filter(i -> splitsNumber(nodes.get(i - 1), nodes.get(i)))
                .count();
        if (tight > 0 && tight < nodes.size() - 1) {
            throw parent.error("a comma stands inside a number. Write decimals with a point and no thousands separator,"
                    + " and put a space after each comma of the list.");
        }
        return IntStream.range(0, nodes.size())
                .mapToObj(i -> parent.child("[" + (i + 1) + "]", nodes.get(i), nodes.get(i)))
                .toList();
    }

    /** Refuses what would be silently ignored or never end. */
    static void check(YamlValue value, Node node) {
        if (node.isTwoStepsConstruction()) {
            throw value.error("an alias is used inside its own anchor. Write the value out.");
        }
        if (!node.getTag().startsWith(Tag.PREFIX)) {
            throw value.error(
                    "tags such as " + node.getTag() + " are not supported. Write the value out, or put it in quotes.");
        }
    }

    private static boolean splitsNumber(Node left, Node right) {
        return left instanceof ScalarNode before
                && right instanceof ScalarNode after
                && before.isPlain()
                && after.isPlain()
                && left.getEndMark().getIndex() + 1 == right.getStartMark().getIndex()
                && (before.getValue() + "," + after.getValue()).matches("-?\\d+,\\d.*");
    }
}
