package org.merit.learn.outcome;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.merit.stats.accuracy.Icc;
import org.merit.stats.accuracy.Replicates;

/** Repeated measurements of each feature, by its name. They may be of the patients at hand or of others. */
public record Retest(Map<String, List<Replicates>> features) {
    /** Screens nothing. */
    public static final Retest NONE = new Retest(Map.of());

    /** Without the patients who are held out. */
    Retest without(Set<String> patients) {
        return new Retest(features.entrySet().stream()
                .collect(Collectors.toMap(
                        Map.Entry::getKey,
                        entry -> entry.getValue().stream()
                                .filter(lesion -> !patients.contains(lesion.patient()))
                                .toList())));
    }

    /** Whether a feature's ICC(1,1) is below a limit or undefined. A feature that was not retested passes. */
    boolean fails(String feature, double leastIcc) {
        List<Replicates> lesions = features.get(feature);
        return lesions != null && !(Icc.ONE_WAY.estimate(lesions).value() >= leastIcc);
    }
}
