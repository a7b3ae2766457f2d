package org.merit.trial.study;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.merit.io.yaml.YamlValue;

/** Lists in a study file. */
public final class Lists {
    private Lists() {}

    /** One value or a list of different ones, or {@code fallback} if the key is absent. */
    public static <T> List<T> distinct(YamlValue list, Function<YamlValue, T> reader, List<T> fallback) {
        Set<T> values = new LinkedHashSet<>();
        for (YamlValue item : list.items()) {
            if (!values.add(reader.apply(item))) {
                throw item.error("'" + item.text() + "' is in the list twice. Remove one.");
            }
        }
        return values.isEmpty() ? fallback : List.copyOf(values);
    }
}
