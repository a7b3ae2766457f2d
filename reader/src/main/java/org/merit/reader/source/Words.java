package org.merit.reader.source;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.merit.io.yaml.YamlValue;

/** Names in the study file and in messages. */
final class Words {
    private static final int MOST_LISTED = 5;

    private Words() {}

    /** A constant as the study file spells it. */
    static String of(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    static <T extends Enum<T>> T choice(YamlValue value, T[] constants) {
        List<String> names = Arrays.stream(constants).map(Words::of).toList();
        return constants[names.indexOf(value.choice(names))];
    }

    /** The first few, and how many more there are. */
    static String list(Collection<String> names) {
        return names.stream().limit(MOST_LISTED).collect(Collectors.joining(", "))
                + (names.size() > MOST_LISTED ? " and " + (names.size() - MOST_LISTED) + " more" : "");
    }
}
