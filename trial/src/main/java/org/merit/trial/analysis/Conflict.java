package org.merit.trial.analysis;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.merit.stats.accuracy.Figure;

/**
 * A method that one figure favours and another condemns, beside another method at the same dose. One of the two is
 * the reference's method, and both differences are resolved after adjustment.
 *
 * @param pair the method, then the one that it is set beside
 * @param stratum the lesions on which it loses
 */
public record Conflict(Pair pair, Yardstick wins, Yardstick loses, Stratum stratum) {
    /** A large trial resolves differences that matter to nobody. Areas and relative errors must differ by this much. */
    private static final double LEAST_DIFFERENCE = 0.01;

    /**
     * Methods that win on image error and lose on a task, then those that help detection and bias the measurements. A
     * method has at most one of each kind: on the first task that it loses, where the evidence is strongest.
     */
    public static List<Conflict> of(Analysis analysis) {
        List<Yardstick> areas = List.copyOf(analysis.leadingAreas());
        List<Yardstick> bias = List.of();
        List<Yardstick> tasks = new ArrayList<>(areas);
        if (analysis.study().tasks().quantifies()) {
            bias = List.of(analysis.accuracy(Figure.RELATIVE_BIAS, analysis.leading()));
            tasks.add(analysis.accuracy(Figure.NORMALISED_RMSE, analysis.leading()));
            tasks.addAll(bias);
        }
        List<Yardstick> finding =
                areas.stream().filter(area -> area.measured().isEmpty()).toList();
        return Stream.concat(
                        between(analysis, List.of(analysis.imageError()), tasks).stream(),
                        between(analysis, finding, bias).stream())
                .toList();
    }

    private static Collection<Conflict> between(Analysis analysis, List<Yardstick> winning, List<Yardstick> losing) {
        Map<Pair, Yardstick> wins = new HashMap<>();
        for (Yardstick one : winning) {
            losers(analysis, one, Stratum.ALL, 1).forEach(pair -> wins.putIfAbsent(pair.reversed(), one));
        }
        Map<String, Conflict> byMethod = new LinkedHashMap<>();
        List<Stratum> bands = analysis.bands();
        for (Yardstick one : wins.isEmpty() ? List.<Yardstick>of() : losing) {
            List<Stratum> strata = new ArrayList<>(List.of(Stratum.ALL));
            if (one instanceof Area && bands.size() > 1) {
                strata.addAll(bands);
            }
            for (Stratum stratum : strata) {
                for (Pair pair : losers(analysis, one, stratum, stratum.equals(Stratum.ALL) ? 1 : bands.size())) {
                    Yardstick won = wins.get(pair);
                    if (won != null) {
                        byMethod.putIfAbsent(pair.first().method(), new Conflict(pair, won, one, stratum));
                    }
                }
            }
        }
        return byMethod.values();
    }

    /** The pairs at one dose that are resolved, also over so many families of tests, each with its loser first. */
    private static List<Pair> losers(Analysis analysis, Yardstick yardstick, Stratum stratum, int families) {
        return yardstick.differences(stratum).stream()
                .filter(difference -> difference.adjustedP() * families < Difference.LEVEL)
                .sorted(Comparator.comparingDouble(Difference::adjustedP))
                .map(Difference::pair)
                .filter(pair -> pair.first().dose().equals(pair.second().dose())
                        && pair.second().method().equals(analysis.reference().method()))
                .flatMap(pair -> Stream.of(pair, pair.reversed()))
                .filter(pair -> yardstick.loss(pair, stratum).lower() > 0)
                .filter(pair -> yardstick instanceof ImageError
                        || yardstick.loss(pair, stratum).value() >= LEAST_DIFFERENCE)
                .toList();
    }
}
