package org.merit.reader.source;

import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.merit.core.Seed;

/** Grouping that keeps the table's order. */
final class Groups {
    private Groups() {}

    static <K, T> Map<K, List<T>> by(Collection<T> all, Function<T, K> key) {
        return all.stream().collect(Collectors.groupingBy(key, LinkedHashMap::new, Collectors.toList()));
    }

    static <K, T> List<K> distinct(Collection<T> all, Function<T, K> key) {
        return all.stream().map(key).distinct().toList();
    }

    /** Names in a seeded order that does not depend on the order of the table's rows. */
    static List<String> shuffled(Collection<String> names, Seed seed) {
        Map<String, Long> lots = new HashMap<>();
        names.forEach(name -> lots.put(name, seed.derive(name).value()));
        return lots.entrySet().stream()
                .sorted(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .toList();
    }
}
