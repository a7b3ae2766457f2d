package org.merit.workflow.nogold;

import java.util.List;
import java.util.stream.Collectors;
import org.merit.stats.nogold.Noise;
import org.merit.stats.nogold.Readings;
import org.merit.stats.nogold.verdict.Assessment;

/** An assessment's verdict in plain words, for any report that shows one. */
public final class VerdictWords {
    /** What every ranking must be read with. */
    public static final String PRECISION_ONLY =
            "The ranking concerns precision only, not accuracy: a method that always reads half the true"
                    + " value, with little noise, ranks first.";

    private final Assessment assessment;
    private final ReasonWords words;

    /** @param log whether the readings are logarithms */
    public VerdictWords(Readings readings, Assessment assessment, boolean log) {
        this.assessment = assessment;
        words = new ReasonWords(readings, log);
    }

    /** The verdict, then its grounds, then what it is about. */
    public List<String> answer() {
        return assessment.supported()
                ? List.of(headline(), places(), PRECISION_ONLY)
                : List.of(
                                headline(),
                                rankings(),
                                "Why the data cannot choose: " + reasons(),
                                remedies(),
                                PRECISION_ONLY)
                        .stream()
                        .filter(text -> !text.isEmpty())
                        .toList();
    }

    /** The verdict in one sentence. */
    public String headline() {
        int best = assessment.ranking().get(0);
        return assessment.supported()
                ? "Supported: " + words.name(best) + " is the most precise method. It comes first in "
                        + ReasonWords.percent(assessment.pBest(best)) + " of resamples."
                : "Not supported: these data cannot say which method is the most precise.";
    }

    /** The order under each assumption about noise. */
    public String rankings() {
        String independent = order(Noise.INDEPENDENT);
        if (!assessment.has(Noise.CORRELATED)) {
            return "If the methods' errors are independent, the order from the most precise is " + independent + ".";
        }
        String correlated = order(Noise.CORRELATED);
        return independent.equals(correlated)
                ? "Whether the methods' errors are taken as independent or as correlated, the order from the most precise comes out as "
                        + independent + "."
                : "If the methods' errors are independent, the order from the most precise is " + independent
                        + ". If they may be correlated, it is " + correlated + ".";
    }

    /** Why the ranking is not supported, a sentence for each reason; empty if it is. */
    public String reasons() {
        return assessment.reasons().stream().map(words::of).collect(Collectors.joining(" "));
    }

    /** What would help, as one sentence; empty if nothing is needed or known. */
    public String remedies() {
        return assessment.remedies().isEmpty()
                ? ""
                : assessment.remedies().stream()
                        .map(words::of)
                        .distinct()
                        .collect(Collectors.joining("; ", "What would help: ", "."));
    }

    /** The order of a supported ranking, and how much of it is settled. */
    String places() {
        int settled = assessment.settledPlaces();
        return "The order from the most precise is " + order(assessment.basis()) + ", "
                + (assessment.basis() == Noise.CORRELATED
                        ? "allowing for errors that the methods share. "
                        : "with independent errors; allowing for shared errors gives the same best method. ")
                + (settled == assessment.ranking().size()
                        ? "Every place is settled."
                        : settled == 1
                                ? "Only the first place is settled."
                                : "Only the first " + settled + " places are settled.");
    }

    private String order(Noise noise) {
        return assessment.fit(noise).ranking().stream().map(words::name).collect(Collectors.joining(", "));
    }
}
