package org.merit.reader.demo;

import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.apache.commons.statistics.distribution.NormalDistribution;
import org.merit.core.Numbers;
import org.merit.core.Require;

/**
 * How good a scripted reader is: the chance that a lesion seems more suspicious than a place without one. That is the
 * share of right answers among two alternatives, and the ROC area before ratings are rounded to a scale.
 *
 * @param auc from 0.5, guessing, to 0.999
 * @param byMethod another area for some methods
 */
public record Skill(double auc, Map<String, Double> byMethod) {
    public Skill {
        byMethod = Map.copyOf(byMethod);
        Require.between("A scripted reader's AUC", auc, 0.5, 0.999);
        byMethod.forEach((method, area) -> Require.between("The AUC for " + method, area, 0.5, 0.999));
    }

    public Skill(double auc) {
        this(auc, Map.of());
    }

    /** Such as "an AUC of 0.8, and 0.9 under osem". */
    String words() {
        return "an AUC of " + Numbers.plain(auc)
                + new TreeMap<>(byMethod)
                        .entrySet().stream()
                                .map(one -> ", and " + Numbers.plain(one.getValue()) + " under " + one.getKey())
                                .collect(Collectors.joining());
    }

    /** The distance d' between two unit normals that gives the method's area: AUC = Phi(d' / sqrt 2). */
    double separation(String method) {
        return Math.sqrt(2)
                * NormalDistribution.of(0, 1).inverseCumulativeProbability(byMethod.getOrDefault(method, auc));
    }
}
