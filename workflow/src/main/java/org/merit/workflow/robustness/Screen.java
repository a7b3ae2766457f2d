package org.merit.workflow.robustness;

import java.util.ArrayList;
import java.util.List;
import org.merit.core.result.Table;
import org.merit.workflow.comparison.Prose;

/**
 * One method's list. A feature is kept if it passes every protocol that was run for that method, or for no method in
 * particular.
 */
record Screen(String method, List<Tested> tests, List<Entry> entries) {
    /** @param borderline whether more data could turn the verdict */
    record Entry(String feature, boolean keep, String reasons, boolean borderline) {}

    static List<Screen> of(List<Tested> all) {
        List<String> features = all.stream()
                .flatMap(test -> test.findings().keySet().stream())
                .distinct()
                .toList();
        List<String> named = all.stream()
                .map(Tested::method)
                .filter(method -> !method.isEmpty())
                .distinct()
                .toList();
        return (named.isEmpty() ? List.of("") : named)
                .stream()
                        .map(method -> {
                            List<Tested> tests = all.stream()
                                    .filter(test -> test.method().isEmpty()
                                            || test.method().equals(method))
                                    .toList();
                            return new Screen(
                                    method,
                                    tests,
                                    features.stream()
                                            .map(feature -> entry(feature, tests))
                                            .toList());
                        })
                        .toList();
    }

    private static Entry entry(String feature, List<Tested> tests) {
        List<String> against = new ArrayList<>();
        List<String> passes = new ArrayList<>();
        boolean firmlyOut = false;
        boolean doubtful = false;
        for (Tested test : tests) {
            Finding finding =
                    test.findings().getOrDefault(feature, Finding.unjudged(feature, "it is not in that table"));
            (finding.outcome().keeps() ? passes : against)
                    .add(Prose.heading(test.protocol().title()) + ": " + finding.reason() + ".");
            doubtful |= finding.isBorderline(test.limit());
            firmlyOut |= !finding.outcome().keeps() && !finding.isBorderline(test.limit());
        }
        return new Entry(
                feature,
                against.isEmpty(),
                String.join(" ", against.isEmpty() ? passes : against),
                doubtful && !firmlyOut);
    }

    List<String> kept() {
        return entries.stream().filter(Entry::keep).map(Entry::feature).toList();
    }

    static Table table(List<Screen> screens) {
        Table.Builder table = Table.withColumns("method", "feature", "keep", "reasons", "borderline");
        for (Screen screen : screens) {
            screen.entries.forEach(entry ->
                    table.row(screen.method, entry.feature(), entry.keep(), entry.reasons(), entry.borderline()));
        }
        return table.build();
    }
}
