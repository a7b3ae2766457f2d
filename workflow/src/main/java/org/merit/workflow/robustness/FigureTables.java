package org.merit.workflow.robustness;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.merit.core.result.Table;
import org.merit.stats.Estimate;
import org.merit.stats.Holm;
import org.merit.stats.Verdict;
import org.merit.stats.robustness.Jackknife;
import org.merit.workflow.comparison.Prose;
import org.merit.workflow.comparison.ReferenceChoice;

/** The tables {@code figures} and {@code differences}. Rows with no feature hold a mean over features. */
final class FigureTables {
    private final ReferenceChoice reference;
    private final Table.Builder figures =
            Table.withColumns("method", "figure", "estimate", "se", "lower", "upper", "feature", "note");
    private final Table.Builder differences;
    private final List<String> sentences = new ArrayList<>();

    FigureTables(List<Tested> all, ReferenceChoice reference) {
        this.reference = reference;
        differences = Table.withColumns(
                "figure",
                "first",
                "second",
                "estimate",
                "se",
                "lower",
                "upper",
                "p",
                "p_adjusted",
                "feature",
                "verdict");
        for (Protocol protocol : Protocol.values()) {
            List<Tested> tests =
                    all.stream().filter(test -> test.protocol() == protocol).toList();
            if (!tests.isEmpty()) {
                add(protocol, tests);
            }
        }
    }

    Table figures() {
        return figures.build();
    }

    Table differences() {
        return reference.margin() == null ? differences.build().without("verdict") : differences.build();
    }

    /** The differences in the means over features. */
    List<String> sentences() {
        return sentences;
    }

    private void add(Protocol protocol, List<Tested> tests) {
        List<String> shared = shared(tests);
        Function<Tested, Jackknife> mean =
                test -> Jackknife.mean(shared.stream().map(test.figures()::get).toList());
        for (Tested test : tests) {
            if (!shared.isEmpty()) {
                figure(
                        test,
                        "mean_" + protocol.figure(),
                        mean.apply(test).estimate().withNote("over " + Prose.count(shared.size(), "feature")),
                        null);
            }
            test.findings().forEach((feature, finding) -> {
                figure(test, protocol.figure(), finding.deciding(), feature);
                finding.others().forEach((name, estimate) -> figure(test, name, estimate, feature));
            });
        }
        for (int at = 0; at < tests.size(); at++) {
            for (Tested later : tests.subList(at + 1, tests.size())) {
                boolean swap = tests.get(at).method().equals(reference.reference());
                Tested first = swap ? later : tests.get(at);
                Tested second = swap ? tests.get(at) : later;
                if (!shared.isEmpty()) {
                    Estimate gap = mean.apply(first).minus(mean.apply(second)).estimate();
                    difference("mean_" + protocol.figure(), first, second, gap, gap.p(), null);
                    sentence(first, second, gap, shared.size());
                }
                compare(first, second);
            }
        }
    }

    /** The features with a figure under every method; and with an interval, unless none has one. */
    private static List<String> shared(List<Tested> tests) {
        List<String> defined = tests.get(0).figures().keySet().stream()
                .filter(feature ->
                        tests.stream().allMatch(test -> test.figures().containsKey(feature)))
                .toList();
        List<String> firm = defined.stream()
                .filter(feature -> tests.stream()
                        .allMatch(test -> Objects.requireNonNull(test.figures().get(feature))
                                .estimate()
                                .hasInterval()))
                .toList();
        return firm.isEmpty() ? defined : firm;
    }

    private void compare(Tested first, Tested second) {
        Map<String, Estimate> gaps = new LinkedHashMap<>();
        first.figures().forEach((feature, figure) -> {
            Jackknife other = second.figures().get(feature);
            if (other != null) {
                gaps.put(feature, figure.minus(other).estimate());
            }
        });
        double[] adjusted =
                Holm.adjust(gaps.values().stream().mapToDouble(Estimate::p).toArray());
        int at = 0;
        for (Map.Entry<String, Estimate> gap : gaps.entrySet()) {
            difference(first.protocol().figure(), first, second, gap.getValue(), adjusted[at++], gap.getKey());
        }
    }

    private void figure(Tested test, String name, Estimate estimate, @Nullable String feature) {
        figures.row(
                test.method(),
                name,
                estimate.value(),
                estimate.se(),
                estimate.lower(),
                estimate.upper(),
                feature,
                estimate.note());
    }

    private void difference(
            String name, Tested first, Tested second, Estimate gap, double adjusted, @Nullable String feature) {
        Double margin = reference.margin();
        Estimate loss = first.protocol().isPhantom() ? gap : gap.map(value -> -value);
        String verdict = margin != null && second.method().equals(reference.reference())
                ? Verdict.of(loss.lower(), loss.upper(), margin).text()
                : null;
        differences.row(
                name,
                first.method(),
                second.method(),
                gap.value(),
                gap.se(),
                gap.lower(),
                gap.upper(),
                gap.p(),
                adjusted,
                feature,
                verdict);
    }

    private void sentence(Tested first, Tested second, Estimate gap, int features) {
        if (gap.hasInterval()
                && (reference.reference() == null || second.method().equals(reference.reference()))) {
            sentences.add(Prose.heading(first.protocol().title()) + ": over " + Prose.count(features, "feature")
                    + ", the mean " + first.protocol().figureTitle()
                    + " of " + first.method() + " minus that of " + second.method() + " is " + Prose.number(gap.value())
                    + " (95% CI "
                    + Prose.number(gap.lower()) + " to " + Prose.number(gap.upper()) + ").");
        }
    }
}
