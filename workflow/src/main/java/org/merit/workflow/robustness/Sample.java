package org.merit.workflow.robustness;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.merit.io.table.InputTable;
import org.merit.stats.accuracy.Replicates;
import org.merit.workflow.comparison.Prose;

/**
 * One method's measurements for one protocol. A patient's region has a value for each replicate, scanner or copy. A
 * phantom's scan has one for each sphere or part of the insert.
 *
 * @param method empty if the table names none
 */
record Sample(Protocol protocol, String method, List<String> features, List<Series> series, int occasions) {
    private static final int LEAST_REGIONS = 3;
    private static final int MOST_OCCASIONS = 200;

    /**
     * @param unit the sampling unit: a patient, or a phantom's scan
     * @param values the features, by occasion
     */
    record Series(String unit, String name, Map<Integer, double[]> values) {}

    /** Sorts a table's readings into samples, and refuses those that cannot be judged. */
    static List<Sample> of(InputTable table, List<String> features, List<Reading> readings, Consumer<String> warnings) {
        Map<List<Object>, List<Reading>> groups = readings.stream()
                .collect(Collectors.groupingBy(
                        one -> List.of(one.protocol(), one.row().method()), LinkedHashMap::new, Collectors.toList()));
        return groups.values().stream()
                .map(group -> one(table, features, group, warnings))
                .toList();
    }

    private static Sample one(InputTable table, List<String> features, List<Reading> all, Consumer<String> warnings) {
        Protocol protocol = all.get(0).protocol();
        String method = all.get(0).row().method();
        String what = describe(protocol, method);
        List<String> units = all.stream().map(Reading::units).distinct().toList();
        if (units.size() > 1) {
            throw table.fault("the images for " + what + " differ in their units (" + Prose.list(units)
                    + "). Name an unknown one with --units, or convert with --suv.");
        }
        if (protocol.isPhantom()
                && all.stream().map(one -> one.row().scanner()).distinct().count() > 1) {
            throw table.fault("the scans for " + what
                    + " come from several scanners. Give each scanner's a method of their own.");
        }
        Function<Reading, String> occasion = one -> switch (protocol) {
            case VOLUME, REPEATABILITY -> one.label();
            case RETEST -> one.row().replicate();
            case SCANNERS -> one.row().scanner();
            case PERTURBATION -> one.copy();
        };
        Stream<String> seen = all.stream().map(occasion).distinct();
        List<String> occasions = (protocol == Protocol.VOLUME ? seen : seen.sorted()).toList();
        if (occasions.size() > MOST_OCCASIONS) {
            throw table.fault(what + " has over " + MOST_OCCASIONS
                    + " different replicates, scanners or labels. Use the same ones for every case.");
        }
        Function<Reading, List<String>> key = key(protocol, all, occasion);
        Map<List<String>, Series> series = new LinkedHashMap<>();
        Map<List<Object>, Integer> lines = new HashMap<>();
        for (Reading one : all) {
            List<String> name = key.apply(one);
            Integer before =
                    lines.put(List.of(name, occasion.apply(one)), one.row().line());
            if (before != null) {
                throw table.fault("rows " + before + " and " + one.row().line() + " are the same measurement for "
                        + what + ". Tell them apart by case, label, method, replicate or scanner, or remove one.");
            }
            series.computeIfAbsent(name, same -> new Series(name.get(0), name.toString(), new HashMap<>()))
                    .values()
                    .put(occasions.indexOf(occasion.apply(one)), one.values());
        }
        List<Series> sorted = series.values().stream()
                .sorted(Comparator.comparing(Series::name))
                .toList();
        return new Sample(protocol, method, features, sorted, occasions.size()).usable(table, warnings);
    }

    /** What stays the same from one occasion to the next, starting with the sampling unit. */
    private static Function<Reading, List<String>> key(
            Protocol protocol, List<Reading> all, Function<Reading, String> occasion) {
        if (protocol.isPhantom()) {
            return one -> List.of(
                    one.row().replicate().isEmpty() ? one.row().id() : one.row().replicate());
        }
        // A case is a lesion if it comes back on other occasions, and otherwise one scan of its patient.
        boolean recurs = distinct(all, one -> List.of(one.row().id(), occasion.apply(one)))
                > distinct(all, one -> one.row().id());
        Function<Reading, List<String>> region =
                one -> List.of(one.row().patient(), recurs ? one.row().id() : "", one.label());
        if (distinct(all, one -> List.of(region.apply(one), occasion.apply(one))) == all.size()) {
            return region;
        }
        return one -> List.of(
                one.row().patient(),
                recurs ? one.row().id() : "",
                one.label(),
                protocol == Protocol.RETEST ? "" : one.row().replicate(),
                protocol == Protocol.SCANNERS ? "" : one.row().scanner());
    }

    private static long distinct(List<Reading> all, Function<Reading, Object> key) {
        return all.stream().map(key).distinct().count();
    }

    private Sample usable(InputTable table, Consumer<String> warnings) {
        String what = describe(protocol, method);
        if (protocol == Protocol.REPEATABILITY && series.size() < 2) {
            throw table.fault(what + " has one scan. A CV needs two or more, and the guideline asks for four.");
        }
        if (protocol.isPhantom()) {
            series.stream()
                    .filter(scan -> scan.values().size() < occasions)
                    .findFirst()
                    .ifPresent(scan -> {
                        throw table.fault("the scan '" + scan.unit() + "' for " + what
                                + " lacks a region that another has. Give all the same labels.");
                    });
            return this;
        }
        List<Series> kept = series.stream()
                .filter(region -> region.values().size() >= needed())
                .toList();
        String how = protocol == Protocol.SCANNERS ? "on every scanner" : "twice or more";
        if (kept.size() < LEAST_REGIONS || occasions < 2) {
            throw table.fault(what + " needs " + LEAST_REGIONS + " or more regions that were measured " + how
                    + ", and has " + (occasions < 2 ? 0 : kept.size())
                    + ". A region must have the same patient and label each time.");
        }
        if (kept.size() < series.size()) {
            warnings.accept("For " + what + ", " + (series.size() - kept.size()) + " of " + series.size()
                    + " regions are left out: they were not measured " + how + ".");
        }
        return new Sample(protocol, method, features, kept, occasions);
    }

    /** Such as "repeatability (osem)". */
    static String describe(Protocol protocol, String method) {
        return protocol.title() + (method.isEmpty() ? "" : " (" + method + ")");
    }

    /** The values that a patient's region needs to count. */
    int needed() {
        return protocol == Protocol.SCANNERS ? occasions : 2;
    }

    Set<String> units() {
        return series.stream().map(Series::unit).collect(Collectors.toSet());
    }

    List<Replicates> feature(int feature) {
        return series.stream()
                .map(one -> {
                    double[] values = new double[occasions];
                    Arrays.fill(values, Double.NaN);
                    one.values().forEach((occasion, all) -> values[occasion] = all[feature]);
                    return new Replicates(one.unit(), one.name(), Double.NaN, values);
                })
                .toList();
    }
}
