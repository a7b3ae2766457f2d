package org.merit.reader.source;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeSet;
import java.util.function.Function;

/** The sampling units of a forced choice: sets that share a patient or an image are one, directly or through others. */
final class Clusters {
    private final Map<String, String> leaders = new HashMap<>();
    private final Map<String, String> names = new HashMap<>();

    /** @param image equal for rows that show the same image */
    Clusters(List<Screen> sets, Function<Row, ?> image) {
        Map<List<?>, String> owners = new HashMap<>();
        for (Screen set : sets) {
            for (Row row : set.rows()) {
                for (Object shared : List.of(List.of(set.id()), image.apply(row))) {
                    join(row.patient(), owners.computeIfAbsent(List.of(set.block(), shared), key -> row.patient()));
                }
            }
        }
        Groups.by(new TreeSet<>(leaders.keySet()), this::leader)
                .forEach((leader, patients) -> names.put(
                        leader,
                        patients.size() > 3
                                ? leader + " and " + (patients.size() - 1) + " others"
                                : String.join("+", patients)));
    }

    String of(Screen set) {
        return Objects.requireNonNull(names.get(leader(set.first().patient())));
    }

    private void join(String one, String other) {
        String first = leader(one);
        String second = leader(other);
        String least = first.compareTo(second) < 0 ? first : second;
        List.of(one, other, first, second).forEach(patient -> leaders.put(patient, least));
    }

    private String leader(String patient) {
        String leader = patient;
        while (!leaders.getOrDefault(leader, leader).equals(leader)) {
            leader = leaders.getOrDefault(leader, leader);
        }
        return leader;
    }
}
