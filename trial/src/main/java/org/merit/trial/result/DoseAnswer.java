package org.merit.trial.result;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.merit.trial.analysis.Analysis;
import org.merit.trial.analysis.DoseFinder;
import org.merit.trial.analysis.DoseFinder.Finding;
import org.merit.trial.analysis.Ladder;
import org.merit.trial.analysis.Shortfall;
import org.merit.trial.analysis.Yardstick;
import org.merit.trial.study.Arm;
import org.merit.trial.study.DoseLevel;

/** The dose finder's findings in a few lines: the lowest dose of all, then each method's and what limits it. */
final class DoseAnswer {
    private static final int MOST_LINES = 4;
    private static final int LINES_OF_MANY = 2;

    private final Analysis analysis;
    private final DoseFinder finder;
    private final DoseReport report;
    private final Arm reference;

    DoseAnswer(Analysis analysis, DoseFinder finder) {
        this.analysis = analysis;
        this.finder = finder;
        this.report = new DoseReport(analysis, finder);
        this.reference = analysis.reference();
    }

    List<String> findings() {
        List<Ladder> ladders = finder.ladders();
        List<Finding> ranked = ranked(ladders.get(0));
        List<String> lines = new ArrayList<>(List.of(headline(ranked)));
        Map<String, List<String>> methodsByFate = ranked.stream()
                .collect(Collectors.groupingBy(
                        this::fate, LinkedHashMap::new, Collectors.mapping(Finding::method, Collectors.toList())));
        int shown = methodsByFate.size() > MOST_LINES ? LINES_OF_MANY : MOST_LINES;
        methodsByFate.entrySet().stream()
                .limit(shown)
                .forEach(fate -> lines.add(Words.methods(fate.getValue()) + ": " + fate.getKey()));
        int others =
                methodsByFate.values().stream().skip(shown).mapToInt(List::size).sum();
        if (others > 0) {
            lines.add("The tables give " + Words.count(others, "more method") + ", of which none goes lower.");
        }
        if (ladders.size() > 1 && ladders.get(0).lowered() == Ladder.Lowered.THINNED) {
            lines.add("Without thinning: " + shorter(ranked(ladders.get(1))).strip());
        } else if (ladders.size() > 1) {
            lines.add((ladders.get(1).lowered() == Ladder.Lowered.DURATION_S ? shorter(ranked(ladders.get(1))) : "")
                    + "The tables give the lowest activity at each other scan time.");
        }
        return lines;
    }

    /** The second ladder's headline, and the fewest patients who might take it further. */
    private String shorter(List<Finding> ranked) {
        return headline(ranked) + " "
                + ranked.stream()
                        .filter(finding ->
                                finding.passed() == ranked.get(0).passed() && finding.patientsNeeded() != null)
                        .min(Comparator.comparingInt(finding -> Objects.requireNonNull(finding.patientsNeeded())))
                        .map(finding -> "With " + finding.method() + ": " + DoseReport.limit(finding) + " ")
                        .orElse("");
    }

    /** What "adequate" stands for, and what it leaves out. */
    String meaning() {
        List<String> margins = finder.judged().stream()
                .collect(Collectors.groupingBy(
                        Terms::figure, LinkedHashMap::new, Collectors.mapping(Terms::margin, Collectors.toSet())))
                .entrySet()
                .stream()
                .map(figure ->
                        (figure.getValue().size() == 1
                                        ? figure.getValue().iterator().next()
                                        : "each measure's margin") + " in " + figure.getKey())
                .toList();
        List<String> unjudged = analysis.leadingYardsticks().stream()
                .map(Yardstick::task)
                .filter(task ->
                        finder.judged().stream().noneMatch(one -> one.task().equals(task)))
                .toList();
        return "Adequate means shown to lose less than " + Words.list(margins) + "."
                + (unjudged.isEmpty() ? "" : " Not judged, for want of a margin: " + Words.list(unjudged) + ".")
                + (finder.findings().stream().anyMatch(finding -> finding.patientsNeeded() != null)
                        ? " Numbers of patients are rough."
                        : "");
    }

    /** Those that got furthest first, and otherwise in the study's order. */
    private List<Finding> ranked(Ladder ladder) {
        return finder.findings().stream()
                .filter(finding -> finding.ladder().equals(ladder))
                .sorted(Comparator.comparingInt(Finding::passed).reversed())
                .toList();
    }

    private String headline(List<Finding> ranked) {
        Finding best = ranked.get(0);
        boolean time = best.ladder().lowered() == Ladder.Lowered.DURATION_S;
        String against = reference.method() + " at " + report.cost(reference.dose());
        DoseLevel lowest = best.lowest();
        if (lowest == null || best.passed() < 2) {
            String what = time ? "shorter scan" : "lower dose";
            return analysis.patientsMeasured() < 2 || ranked.stream().anyMatch(DoseAnswer::isUnsureBelowTop)
                    ? "This trial is too small to tell whether a " + what + " is adequate, against " + against + "."
                    : "No " + what + " is shown to be adequate, against " + against + ".";
        }
        List<String> methods = ranked.stream()
                .filter(finding -> finding.passed() == best.passed())
                .map(Finding::method)
                .toList();
        // An activity that is worked out from counts carries their rounding.
        boolean sameInjection = analysis.outcome().exposure(lowest).activityMBq()
                > (1 - 1e-6) * analysis.outcome().exposure(reference.dose()).activityMBq();
        return (time ? "Shortest adequate scan: " : "Lowest adequate dose: ") + report.cost(lowest) + " with "
                + Words.methods(methods) + ", against " + against + "."
                + (sameInjection ? " That saves time, and no radiation." : "");
    }

    /** Whether too few patients stopped a method at a lower dose. One with doses of its own may start there. */
    private static boolean isUnsureBelowTop(Finding finding) {
        Shortfall limit = finding.limit();
        return limit != null
                && finding.patientsNeeded() != null
                && !limit.arm().dose().equals(finding.ladder().doses().get(0));
    }

    /** How far a method got, and what stopped it. */
    private String fate(Finding finding) {
        DoseLevel lowest = finding.lowest();
        String reach;
        if (lowest == null) {
            reach = "no dose is shown to be adequate";
        } else if (finding.passed() > 1) {
            reach = "adequate down to " + report.cost(lowest);
        } else {
            reach = finding.method().equals(reference.method())
                    ? "stays at " + lowest.label()
                    : "adequate at " + lowest.label();
        }
        return reach + ". " + DoseReport.limit(finding);
    }
}
