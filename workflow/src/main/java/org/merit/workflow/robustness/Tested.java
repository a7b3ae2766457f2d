package org.merit.workflow.robustness;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.merit.core.Workers;
import org.merit.stats.robustness.Jackknife;

/**
 * A sample, and what became of each of its features.
 *
 * @param figures each defined deciding figure, without each group of all methods' scans or patients in turn
 */
record Tested(Sample sample, double limit, Map<String, Finding> findings, Map<String, Jackknife> figures) {
    static Tested of(Sample sample, List<Sample> all, Limits limits, Workers workers) {
        List<Set<String>> groups = Jackknife.groups(all.stream()
                .filter(other -> other.protocol() == sample.protocol())
                .flatMap(other -> other.units().stream())
                .collect(Collectors.toSet()));
        record Both(Finding finding, @Nullable Jackknife figure) {}
        Tested tested = new Tested(sample, limits.of(sample.protocol()), new LinkedHashMap<>(), new LinkedHashMap<>());
        List<Both> results = workers.map(sample.features().size(), feature -> {
            Rules rules = new Rules(sample, feature, limits);
            Finding finding = rules.finding();
            return new Both(finding, finding.deciding().isDefined() ? Jackknife.of(groups, rules::without) : null);
        });
        for (Both both : results) {
            tested.findings.put(both.finding().feature(), both.finding());
            if (both.figure() != null) {
                tested.figures.put(both.finding().feature(), both.figure());
            }
        }
        return tested;
    }

    Protocol protocol() {
        return sample.protocol();
    }

    String method() {
        return sample.method();
    }

    long count(Finding.Outcome outcome) {
        return findings.values().stream()
                .filter(finding -> finding.outcome() == outcome)
                .count();
    }

    long borderline() {
        return findings.values().stream()
                .filter(finding -> finding.isBorderline(limit))
                .count();
    }
}
