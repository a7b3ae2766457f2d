package org.merit.stats.accuracy;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** How lesions fall to patients. */
final class Patients {
    private Patients() {}

    /** The patient of each lesion. */
    static List<String> of(List<Repeats> lesions) {
        return lesions.stream().map(Repeats::patient).toList();
    }

    static int count(List<Repeats> lesions) {
        return Set.copyOf(of(lesions)).size();
    }

    /** How many independent lesions these would be worth, were a patient's all alike: Kish's (Σm)² / Σm². */
    static double effective(List<Repeats> lesions) {
        double squares =
                lesions.stream()
                        .collect(Collectors.groupingBy(Repeats::patient, Collectors.counting()))
                        .values()
                        .stream()
                        .mapToDouble(m -> (double) m * m)
                        .sum();
        return (double) lesions.size() * lesions.size() / squares;
    }

    /** The indices at which every list has a measurement. All must hold the same lesions in the same order. */
    static int[] measuredByAll(List<List<Repeats>> lists) {
        List<Repeats> first = lists.get(0);
        lists.forEach(other -> Comparison.requirePaired(first, other));
        return IntStream.range(0, first.size())
                .filter(i -> lists.stream().allMatch(list -> list.get(i).count() > 0))
                .toArray();
    }
}
