package org.merit.cli;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.merit.stats.outcome.Cox;
import org.merit.workflow.outcome.ClaimFacts;
import org.merit.workflow.outcome.OutcomeOptions;
import org.merit.workflow.outcome.Thresholds;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** How scores are judged against an outcome, and the facts for the claim. */
final class OutcomeOptionsMixin {
    @Option(
            names = "--horizon",
            paramLabel = "T",
            order = 1,
            description =
                    "The time by which events count, in the table's unit (default: the last event after which a fifth of the patients are still followed).")
    @Nullable
    Double horizon;

    @Option(
            names = "--figure",
            paramLabel = "NAME",
            order = 10,
            description = "The figure that leads, such as uno_c or time_dependent_auc (default: harrell_c, or auc).")
    @Nullable
    String figure;

    @Option(
            names = "--threshold",
            paramLabel = "[METHOD=]X",
            order = 11,
            description =
                    "The score, fixed in advance, from which a patient is called positive. It gives sensitivity and specificity, and splits the risk groups.")
    List<String> thresholds = new ArrayList<>();

    @Option(
            names = "--groups",
            paramLabel = "N",
            order = 12,
            description = "Risk groups by quantile of the score (default: 2).")
    int groups = OutcomeOptions.DEFAULT.groups();

    @Option(
            names = "--times",
            paramLabel = "T",
            split = ",",
            order = 13,
            description = "When to give survival and the numbers at risk, besides the horizon (default: round times).")
    List<Double> times = new ArrayList<>();

    @Option(
            names = "--ties",
            paramLabel = "RULE",
            order = 14,
            description = "For the hazard ratios: efron (default) or breslow.")
    Cox.Ties ties = OutcomeOptions.DEFAULT.ties();

    @Mixin
    ReferenceOptionsMixin reference = new ReferenceOptionsMixin();

    @Option(
            names = "--population",
            paramLabel = "TEXT",
            order = 500,
            description = "For the claim: who the patients are.")
    String population = "";

    @Option(
            names = "--imaging",
            paramLabel = "TEXT",
            order = 501,
            description = "For the claim: scanner, tracer and reconstruction.")
    String imaging = "";

    @Option(
            names = "--outcome-source",
            paramLabel = "TEXT",
            order = 502,
            description = "For the claim: what the event is, and how it was established.")
    String outcome = "";

    @Option(
            names = "--frozen",
            order = 503,
            description = "For the claim: the methods were fixed before these patients were seen.")
    boolean frozen;

    @Option(names = "--simulated", order = 504, description = "For the claim: the patients or outcomes are simulated.")
    boolean simulated;

    OutcomeOptions options() {
        return new OutcomeOptions(
                horizon,
                figure,
                reference.choice(),
                Thresholds.parse(thresholds),
                groups,
                times,
                ties,
                new ClaimFacts(population, imaging, outcome, frozen, simulated));
    }
}
