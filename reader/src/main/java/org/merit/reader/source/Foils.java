package org.merit.reader.source;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.merit.core.Seed;
import org.merit.workflow.comparison.Prose;

/**
 * Deals normal cases to diseased ones, the same under every method. Patients are first put in pools that are as small
 * as can be, so that sets which must share a patient do not chain into one large cluster.
 */
final class Foils {
    private Foils() {}

    /** @param singles a screen for each case under each method */
    static List<Screen> deal(StudyFile study, CaseTable table, List<Screen> singles, Consumer<String> warnings) {
        int foils = Math.max(2, study.task().alternatives()) - 1;
        List<Screen> sets = new ArrayList<>();
        Groups.by(singles.stream().map(Screen::first).toList(), Row::block).forEach((block, rows) -> {
            List<Row> cases = Groups.by(rows, Row::caseId).values().stream()
                    .map(own -> own.get(0))
                    .sorted(Comparator.comparing(Row::caseId))
                    .toList();
            if (normals(cases) < foils || normals(cases) == cases.size()) {
                throw table.fault("a set needs a case with truth 1 and " + foils + " with truth 0, but the "
                        + Words.of(block) + " block has " + (cases.size() - normals(cases)) + " and " + normals(cases)
                        + ". Add cases to it.");
            }
            Map<String, List<String>> dealt = new HashMap<>();
            pools(cases, foils, study.seed().derive("foils")).forEach(pool -> dealWithin(pool, foils, dealt));
            Map<List<String>, Row> byName =
                    rows.stream().collect(Collectors.toMap(row -> List.of(row.caseId(), row.method()), row -> row));
            rows.stream()
                    .filter(Row::diseased)
                    .forEach(target -> sets.add(new Screen(
                            target.caseId(),
                            Stream.concat(
                                            Stream.of(target.caseId()),
                                            Objects.requireNonNull(dealt.get(target.caseId())).stream())
                                    .map(id -> Objects.requireNonNull(byName.get(List.of(id, target.method()))))
                                    .toList())));
            long unused = normals(cases)
                    - dealt.values().stream().flatMap(List::stream).distinct().count();
            if (unused > 0) {
                warnings.accept("The sets of the " + Words.of(block) + " block leave " + Prose.count(unused, "case")
                        + " with truth 0 unused.");
            }
        });
        if (foils > 1
                && sets.stream()
                        .anyMatch(set ->
                                set.rows().get(1).patient().equals(set.first().patient())
                                        && Groups.distinct(set.rows(), Row::patient)
                                                        .size()
                                                > 1)) {
            warnings.accept(
                    "Sets show a patient with and without the lesion beside other patients, so readers can narrow the choice to those two. Use 'alternatives: 2', or give the sets in a column set.");
        }
        return sets;
    }

    private static List<List<Row>> pools(List<Row> cases, int foils, Seed seed) {
        Map<String, List<Row>> patients = Groups.by(cases, Row::patient);
        List<List<Row>> diseased = new ArrayList<>();
        Deque<List<Row>> spare = new ArrayDeque<>();
        for (String name : Groups.shuffled(patients.keySet(), seed)) {
            List<Row> own = new ArrayList<>(Objects.requireNonNull(patients.get(name)));
            (normals(own) < own.size() ? diseased : spare).add(own);
        }
        List<List<Row>> pools = new ArrayList<>();
        List<List<Row>> waiting = new ArrayList<>();
        for (List<Row> patient : diseased) {
            while (normals(patient) < foils && !spare.isEmpty()) {
                patient.addAll(spare.remove());
            }
            (normals(patient) >= foils ? pools : waiting).add(patient);
        }
        // Those who are short join up until they have enough, and those who never do are spread over the pools.
        waiting.sort(Comparator.comparingLong(patient -> -normals(patient)));
        List<Row> joined = new ArrayList<>();
        int served = 0;
        for (int next = 0; next < waiting.size(); next++) {
            joined.addAll(waiting.get(next));
            if (normals(joined) >= foils) {
                pools.add(joined);
                joined = new ArrayList<>();
                served = next + 1;
            }
        }
        for (int next = served; next < waiting.size(); next++) {
            pools.get(next % pools.size()).addAll(waiting.get(next));
        }
        // A patient with several diseased cases gets fresh foils for each while they last.
        for (List<Row> pool : pools) {
            while (normals(pool) < foils * (pool.size() - normals(pool)) && !spare.isEmpty()) {
                pool.addAll(spare.remove());
            }
        }
        return pools;
    }

    /** A case's own twins come first, and then the foils that have been used least. */
    private static void dealWithin(List<Row> pool, int foils, Map<String, List<String>> dealt) {
        Map<String, Integer> uses = new HashMap<>();
        for (Row target : pool.stream().filter(Row::diseased).toList()) {
            List<String> chosen = pool.stream()
                    .filter(row -> !row.diseased())
                    .sorted(Comparator.comparing((Row row) -> !row.patient().equals(target.patient()))
                            .thenComparing(row -> uses.getOrDefault(row.caseId(), 0)))
                    .limit(foils)
                    .map(Row::caseId)
                    .toList();
            chosen.forEach(id -> uses.merge(id, 1, Integer::sum));
            dealt.put(target.caseId(), chosen);
        }
    }

    private static long normals(List<Row> cases) {
        return cases.stream().filter(row -> !row.diseased()).count();
    }
}
