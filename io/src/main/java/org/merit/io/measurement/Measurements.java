package org.merit.io.measurement;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.merit.core.InputException;
import org.merit.core.Numbers;
import org.merit.stats.study.Ids;

/**
 * Cases measured by methods, perhaps repeatedly and under several conditions. Names are in {@link Ids#ORDER}.
 */
public final class Measurements {
    private static final long MOST_CELLS = 5_000_000;
    private static final Comparator<String> TEST_FIRST = Comparator.comparing(
                    (String replicate) -> !replicate.equalsIgnoreCase("test"))
            .thenComparing(Ids.ORDER);

    private final List<String> methods;
    private final List<Case> cases;
    private final List<String> conditions;
    private final int replicates;
    private final double[] truths;
    private final double[] values;
    private final int empty;

    /** A lesion or other thing that is measured. No two have the same name. */
    public record Case(String patient, String name) {
        static final Comparator<Case> ORDER =
                Comparator.comparing(Case::patient, Ids.ORDER).thenComparing(Case::name, Ids.ORDER);
    }

    /** What tells one measurement from another. The condition and the replicate may be empty. */
    public record Key(String method, Case subject, String condition, String replicate) {}

    /**
     * @param measured NaN where a measurement is missing
     * @param truth by name, of the cases whose true value is known
     * @throws InputException if nothing was measured, or the table is too large
     */
    public Measurements(Map<Key, Double> measured, Map<String, Double> truth) {
        List<Key> keys = measured.keySet().stream()
                .filter(key -> !measured.getOrDefault(key, Double.NaN).isNaN())
                .toList();
        if (keys.isEmpty()) {
            throw new InputException("there are no measurements: every value is empty.");
        }
        empty = measured.size() - keys.size();
        methods = keys.stream().map(Key::method).distinct().sorted(Ids.ORDER).toList();
        cases = keys.stream().map(Key::subject).distinct().sorted(Case.ORDER).toList();
        conditions =
                keys.stream().map(Key::condition).distinct().sorted(Ids.ORDER).toList();
        truths = cases.stream()
                .mapToDouble(one -> truth.getOrDefault(one.name(), Double.NaN))
                .toArray();
        Map<List<Object>, Map<String, Integer>> slots = slots(keys);
        replicates = slots.values().stream().mapToInt(Map::size).max().orElseThrow();
        double cells = (double) methods.size() * cases.size() * conditions.size() * replicates;
        if (cells > MOST_CELLS) {
            throw new InputException("methods x cases x conditions x replicates is " + methods.size() + " x "
                    + cases.size() + " x " + conditions.size() + " x " + replicates + ", above the limit of "
                    + Numbers.count(MOST_CELLS) + ". Check these columns, or analyze a part with --where.");
        }
        values = new double[(int) cells];
        Arrays.fill(values, Double.NaN);
        Function<String, Integer> method = places(methods)::get;
        Function<Case, Integer> subject = places(cases)::get;
        Function<String, Integer> condition = places(conditions)::get;
        for (Key key : keys) {
            int slot = slots.getOrDefault(cell(key), Map.of()).getOrDefault(key.replicate(), 0);
            values[
                            start(
                                            method.apply(key.method()),
                                            subject.apply(key.subject()),
                                            condition.apply(key.condition()))
                                    + slot] =
                    measured.getOrDefault(key, Double.NaN);
        }
    }

    /** Where some case has every replicate's name, all cases share the names. Else, as with dates, each has its own. */
    private static Map<List<Object>, Map<String, Integer>> slots(List<Key> keys) {
        Map<List<Object>, Set<String>> own = keys.stream()
                .collect(Collectors.groupingBy(
                        Measurements::cell, Collectors.mapping(Key::replicate, Collectors.toSet())));
        Set<String> all = keys.stream().map(Key::replicate).collect(Collectors.toSet());
        boolean shared = own.containsValue(all);
        Map<String, Integer> common = places(all.stream().sorted(TEST_FIRST).toList());
        Map<List<Object>, Map<String, Integer>> slots = new HashMap<>();
        own.forEach((cell, names) -> slots.put(
                cell, shared ? common : places(names.stream().sorted(TEST_FIRST).toList())));
        return slots;
    }

    private static List<Object> cell(Key key) {
        return List.of(key.subject(), key.condition());
    }

    private static <T> Map<T, Integer> places(List<T> items) {
        return IntStream.range(0, items.size()).boxed().collect(Collectors.toMap(items::get, i -> i));
    }

    private int start(int method, int subject, int condition) {
        return ((method * cases.size() + subject) * conditions.size() + condition) * replicates;
    }

    public List<String> methods() {
        return methods;
    }

    public List<Case> cases() {
        return cases;
    }

    public List<String> conditions() {
        return conditions;
    }

    /** The most replicates of any case under one condition. */
    public int replicates() {
        return replicates;
    }

    /** How many measurements were missing, and so dropped. */
    public int empty() {
        return empty;
    }

    /** NaN if it is unknown. */
    public double truth(int subject) {
        return truths[subject];
    }

    /** One value for each replicate, in their order, with NaN where there is none. */
    public double[] values(int method, int subject, int condition) {
        int start = start(method, subject, condition);
        return Arrays.copyOfRange(values, start, start + replicates);
    }
}
