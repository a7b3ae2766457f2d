package org.merit.stats.agreement;

import java.util.BitSet;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.merit.stats.Estimate;
import org.merit.stats.study.Cases;

/** Compares readings of one study's cases. A reading gives the category of each case, or −1 where it was not read. */
final class Pairing {
    private final Categories categories;
    private final List<Kappa> kinds;
    private final int[][] casesByPatient;

    Pairing(AgreementStudy study) {
        categories = study.categories();
        kinds = Stream.of(Kappa.COHEN, Kappa.LINEAR, Kappa.QUADRATIC)
                .filter(kind -> categories.ordered() || !kind.needsOrder())
                .toList();
        Cases cases = study.reads().cases();
        casesByPatient = IntStream.range(0, cases.size())
                .boxed()
                .collect(Collectors.groupingBy(cases::patient, TreeMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(own -> own.stream().mapToInt(k -> k).toArray())
                .toArray(int[][]::new);
    }

    Jackknifed fleiss(List<int[]> readings) {
        return Jackknifed.of(new FleissTally(readings, categories.size()), casesByPatient);
    }

    /** Hands over each pair that shares a case, and gives the means of their kappas. */
    Map<Kappa, Jackknifed> compare(
            String within, List<String> names, List<int[]> readings, Consumer<Agreement.Pair> pairs) {
        Map<Kappa, Jackknifed> means = new EnumMap<>(Kappa.class);
        kinds.forEach(kind -> means.put(kind, new Jackknifed(casesByPatient.length)));
        int defined = 0;
        for (int a = 0; a < names.size(); a++) {
            for (int b = a + 1; b < names.size(); b++) {
                int[] first = readings.get(a);
                int[] second = readings.get(b);
                int[] shared = IntStream.range(0, first.length)
                        .filter(k -> first[k] >= 0 && second[k] >= 0)
                        .toArray();
                if (shared.length == 0) {
                    continue;
                }
                BitSet used = new BitSet();
                int alike = 0;
                for (int k : shared) {
                    used.set(first[k]);
                    used.set(second[k]);
                    alike += first[k] == second[k] ? 1 : 0;
                }
                defined += used.cardinality() > 1 ? 1 : 0;
                boolean gap = categories.ordered()
                        && !categories.declared()
                        && used.length() - used.nextSetBit(0) > used.cardinality();
                pairs.accept(new Agreement.Pair(
                        within,
                        names.get(a),
                        names.get(b),
                        shared.length,
                        alike,
                        gap,
                        kappas(first, second, used, means)));
            }
        }
        for (Jackknifed sum : means.values()) {
            sum.divide(defined);
        }
        return means;
    }

    /** Also adds each kappa that is defined to its sum. Without a declared scale, only the categories used are steps. */
    private Map<Kappa, Estimate> kappas(int[] first, int[] second, BitSet used, Map<Kappa, Jackknifed> sums) {
        int[] positions = IntStream.range(0, categories.size())
                .map(u -> categories.declared() ? u : used.get(0, u).cardinality())
                .toArray();
        Map<Kappa, Estimate> kappas = new EnumMap<>(Kappa.class);
        sums.forEach((kind, sum) -> {
            Jackknifed kappa = Jackknifed.of(new CohenTally(first, second, positions, kind), casesByPatient);
            kappas.put(kind, kappa.estimate());
            if (!Double.isNaN(kappa.value())) {
                sum.add(kappa);
            }
        });
        return kappas;
    }
}
