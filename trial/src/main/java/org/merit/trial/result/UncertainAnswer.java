package org.merit.trial.result;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.merit.trial.analysis.Conclusion;
import org.merit.trial.analysis.Conclusion.Fate;
import org.merit.trial.analysis.Conclusion.Status;
import org.merit.trial.analysis.Yardstick;
import org.merit.trial.study.Arm;

/** Whether a study's conclusion holds as its uncertain inputs vary, in plain words. */
record UncertainAnswer(Arm reference, List<Conclusion> all, List<String> variations) {
    private static final int MOST_NAMED = 4;

    /** Those that the answer rests on, and that claim something. */
    private List<Conclusion> drawn() {
        return all.stream().filter(one -> one.leading() && one.definite()).toList();
    }

    /** One word for scripts: holds, fragile, or none if the study as written concludes nothing. */
    String outcome() {
        return drawn().isEmpty()
                ? "none"
                : drawn().stream().anyMatch(one -> one.status().fails()) ? "fragile" : "holds";
    }

    List<String> sentences() {
        List<Conclusion> failing = drawn().stream()
                .filter(one -> one.status().fails())
                .sorted(Comparator.comparing(Conclusion::status))
                .toList();
        List<String> sentences = new ArrayList<>(List.of(headline(failing)));
        failing.stream().limit(MOST_NAMED).map(this::change).forEach(sentences::add);
        if (failing.size() > MOST_NAMED) {
            sentences.add("The table conclusions gives the other " + (failing.size() - MOST_NAMED) + ".");
        }
        sentences.addAll(unchanged());
        List<Conclusion> further = all.stream()
                .filter(one -> one.leading() && one.status() == Status.GOES_FURTHER)
                .toList();
        if (!further.isEmpty()) {
            sentences.add("Some variations show more than the study as written. " + change(further.get(0)));
        }
        List<Conclusion> minor = all.stream().filter(one -> !one.leading()).toList();
        if (count(minor, Status.HOLDS) < minor.size()) {
            sentences.add("In other figures, which the answer does not rest on, some variation loses "
                    + (minor.size() - count(minor, Status.HOLDS)) + " of "
                    + Words.count(minor.size(), "resolved difference") + ", and reverses "
                    + count(minor, Status.REVERSED) + ".");
        }
        return sentences;
    }

    private String headline(List<Conclusion> failing) {
        if (drawn().isEmpty()) {
            return "There is no conclusion to test: the study as written has no clear verdict and resolves no"
                    + " difference. Add patients, a second method or dose, or margins. The chart shows how its figures move.";
        }
        if (failing.isEmpty()) {
            return "The conclusion holds under every variation: " + String.join("; ", variations) + ".";
        }
        long reversed = count(failing, Status.REVERSED);
        List<String> harmless = variations.stream()
                .filter(label -> failing.stream()
                        .noneMatch(one -> fate(one, label).status().fails()))
                .toList();
        return "The conclusion is fragile: some variation loses "
                + (drawn().size() == 1 ? "its one finding" : failing.size() + " of its " + drawn().size() + " findings")
                + (reversed == 0
                        ? ". None shows the contrary, so more patients may settle it."
                        : ", and shows the contrary" + (drawn().size() == 1 ? "." : " of " + reversed + "."))
                + (harmless.isEmpty() ? "" : " Nothing is lost with: " + String.join("; ", harmless) + ".");
    }

    /** What holds, so that nobody takes it for a verdict that was open from the start. */
    private List<String> unchanged() {
        List<String> sentences = new ArrayList<>();
        List<Conclusion> held =
                drawn().stream().filter(one -> !one.status().fails()).toList();
        if (!held.isEmpty()) {
            sentences.add("These hold throughout. "
                    + held.stream()
                            .limit(MOST_NAMED)
                            .map(one -> subject(one) + " is " + one.found() + ".")
                            .collect(Collectors.joining(" "))
                    + (held.size() > MOST_NAMED ? " So do " + (held.size() - MOST_NAMED) + " more." : ""));
        }
        long open = all.stream()
                .filter(one -> one.kind() == Conclusion.Kind.VERDICT && !one.definite())
                .count();
        if (open > 0 && !drawn().isEmpty()) {
            sentences.add(
                    "Not counted: " + Words.count(open, "verdict") + " that the study as written leaves inconclusive.");
        }
        return sentences;
    }

    /** A finding, and what it becomes under the variations that treat it worst. */
    private String change(Conclusion conclusion) {
        Map<String, List<String>> byFound = new LinkedHashMap<>();
        conclusion.fates().forEach((label, fate) -> {
            if (fate.status() == conclusion.status()) {
                byFound.computeIfAbsent(fate.found(), found -> new ArrayList<>())
                        .add(label);
            }
        });
        return subject(conclusion) + " is " + conclusion.found() + " as written, but "
                + byFound.entrySet().stream()
                        .map(one -> one.getKey() + " with " + String.join(" or with ", one.getValue()))
                        .collect(Collectors.joining("; and "))
                + ".";
    }

    /** What a finding is about, such as "The lowest adequate dose of osem". */
    String subject(Conclusion conclusion) {
        Yardstick yardstick = conclusion.yardstick();
        String figure = yardstick == null ? "" : Terms.full(yardstick);
        return switch (conclusion.kind()) {
            case LOWEST_DOSE -> "The lowest adequate dose of " + conclusion.subject();
            case VERDICT -> "The verdict on " + conclusion.subject() + " in " + figure;
            case BEST_METHOD -> "The best method at " + conclusion.subject() + " by " + figure;
            case DIFFERENCE -> "Against " + reference.label() + ", the " + figure + " with " + conclusion.subject();
        };
    }

    private static Fate fate(Conclusion conclusion, String variation) {
        return Objects.requireNonNull(conclusion.fates().get(variation));
    }

    private static long count(List<Conclusion> conclusions, Status status) {
        return conclusions.stream().filter(one -> one.status() == status).count();
    }
}
