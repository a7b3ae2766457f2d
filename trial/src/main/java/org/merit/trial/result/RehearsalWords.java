package org.merit.trial.result;

import java.util.List;
import java.util.stream.Collectors;
import org.merit.core.Numbers;
import org.merit.trial.analysis.Rehearsal;
import org.merit.workflow.nogold.VerdictWords;

/** What a ranking without truth said, and whether it was right. */
record RehearsalWords(Rehearsal.Done done, boolean log) {
    /** The share of resamples that makes the true lead clear: that of a two-sided test at 5%. */
    private static final double CLEAR = 0.975;
    /** From here on, a correlation of errors is worth naming as a cause. */
    private static final double SHARED = 0.3;

    List<String> paragraphs() {
        VerdictWords verdict = new VerdictWords(done.contestants().readings(), done.blind(), log);
        return List.of(
                String.join(" ", "Without the truth. " + verdict.headline(), verdict.rankings(), verdict.reasons())
                        .strip(),
                "With the truth. " + truth() + " " + judgement(),
                noise());
    }

    private String truth() {
        List<Integer> order = done.truth().ranking();
        double share = done.truth().pBest(order.get(0));
        return "The order from the most precise is "
                + order.stream().map(this::name).collect(Collectors.joining(", ")) + "."
                + (share >= CLEAR ? "" : " The first place is itself not settled by these patients.");
    }

    private String judgement() {
        boolean supported = done.blind().supported();
        String pick = name(done.blind().ranking().get(0));
        if (!done.bestIsRight()) {
            return supported
                    ? "So the verdict was wrong: it backed " + pick
                            + ". Do not rely on it for such methods on patients."
                    : "So the verdict was right to hold back: its first choice, " + pick + ", was wrong.";
        }
        String rest = done.blind().ranking().equals(done.truth().ranking())
                ? "the whole order"
                : "the first place, though not the whole order";
        return (supported ? "So the verdict was right about " : "So the ranking, though unsupported, was right about ")
                + rest + ".";
    }

    private String noise() {
        int first = 0;
        int second = 1;
        for (int k = 0; k < done.contestants().names().size(); k++) {
            for (int l = 0; l < k; l++) {
                if (Math.abs(done.truth().noiseCorrelation(l, k))
                        > Math.abs(done.truth().noiseCorrelation(first, second))) {
                    first = l;
                    second = k;
                }
            }
        }
        double largest = done.truth().noiseCorrelation(first, second);
        return "The true errors correlate most between " + name(first) + " and " + name(second) + ", at "
                + Numbers.decimals(largest, 2) + "."
                + (Math.abs(largest) >= SHARED
                        ? " Without the truth, a shared error can pass for the true value, and methods that share it then look precise."
                        : "");
    }

    private String name(int method) {
        return done.contestants().names().get(method);
    }
}
