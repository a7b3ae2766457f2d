package org.merit.io.measurement;

import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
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
    private static final Pattern TEST = Pattern.compile("(?i)(.*[\\W_])?(?<!\\bre[\\W_]|_re[\\W_])test");
    private static final Comparator<String> TEST_FIRST = Comparator.comparing(
                    (String replicate) -> !TEST.matcher(replicate).matches())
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
        Map<Key, Integer> slots = new HashMap<>();
        aligned(measured.keySet(), keys).forEach(group -> addSlots(group, slots));
        replicates = 1 + Collections.max(slots.values());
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
            int slot = slots.getOrDefault(key, 0);
            values[
                            start(
                                            method.apply(key.method()),
                                            subject.apply(key.subject()),
                                            condition.apply(key.condition()))
                                    + slot] =
                    measured.getOrDefault(key, Double.NaN);
        }
    }

    /**
     * The groups of measurements whose replicates are matched by name. Methods that never share a replicate, as when each
     * has its own dates, are matched by order instead.
     */
    private static Collection<List<Key>> aligned(Set<Key> listed, List<Key> keys) {
        long occasions = listed.stream()
                .map(key -> List.of(cell(key), key.replicate()))
                .distinct()
                .count();
        return occasions < listed.size()
                ? List.of(keys)
                : keys.stream().collect(Collectors.groupingBy(Key::method)).values();
    }

    /** Where some case has every replicate's name, all cases share the names. Else, as with dates, each has its own. */
    private static void addSlots(List<Key> keys, Map<Key, Integer> found) {
        Map<List<Object>, Set<String>> own = keys.stream()
                .collect(Collectors.groupingBy(
                        Measurements::cell, Collectors.mapping(Key::replicate, Collectors.toSet())));
        Set<String> all = keys.stream().map(Key::replicate).collect(Collectors.toSet());
        boolean shared = own.containsValue(all);
        Map<String, Integer> common = places(all.stream().sorted(TEST_FIRST).toList());
        Map<List<Object>, Map<String, Integer>> slots = new HashMap<>();
        own.forEach((cell, names) -> slots.put(
                cell, shared ? common : places(names.stream().sorted(TEST_FIRST).toList())));
        keys.forEach(key -> found.put(key, slots.getOrDefault(cell(key), common).getOrDefault(key.replicate(), 0)));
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
