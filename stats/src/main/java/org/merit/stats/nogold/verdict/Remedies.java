package org.merit.stats.nogold.verdict;

import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.statistics.distribution.NormalDistribution;

/** What answers each reason. */
final class Remedies {
    private static final NormalDistribution NORMAL = NormalDistribution.of(0, 1);

    /** A lead that holds in fewer resamples than this says nothing of its size. */
    private static final double TELLING = 0.65;

    private Remedies() {}

    /**
     * Each remedy once, in the order of the reasons. Patients get a number only when nothing but the lead is in doubt,
     * since it is worked out from that lead.
     */
    static List<Remedy> of(List<Reason> reasons, int patients) {
        List<Remedy> all =
                reasons.stream().flatMap(reason -> of(reason, patients)).toList();
        boolean sound = reasons.stream()
                .allMatch(reason -> reason instanceof Reason.CloseLead || reason instanceof Reason.FitsDisagree);
        int most = all.stream()
                .mapToInt(remedy -> sound && remedy instanceof Remedy.MorePatients more ? more.patients() : 0)
                .max()
                .orElse(0);
        return all.stream()
                .map(remedy -> remedy instanceof Remedy.MorePatients ? new Remedy.MorePatients(most) : remedy)
                .distinct()
                .toList();
    }

    private static Stream<Remedy> of(Reason reason, int patients) {
        if (reason instanceof Reason.FewResamples few) {
            return Stream.of(new Remedy.MoreResamples(Math.max(1000, few.least())));
        } else if (reason instanceof Reason.Contradicted) {
            return Stream.of(new Remedy.ReviseKnowledge());
        } else if (reason instanceof Reason.Curved curved) {
            return curved.culprits().isEmpty()
                    ? Stream.of(new Remedy.Logarithms())
                    : Stream.of(new Remedy.Straighten(curved.culprits()), new Remedy.Logarithms());
        } else if (reason instanceof Reason.UnevenNoise uneven) {
            return Stream.of(uneven.grows() ? new Remedy.Logarithms() : new Remedy.PlainValues());
        } else if (reason instanceof Reason.HeavyTails tails) {
            return Stream.of(new Remedy.InspectCase(tails.method(), tails.worstCase()));
        } else if (reason instanceof Reason.NormalTruth) {
            return Stream.of(new Remedy.KnownTruth(), new Remedy.WiderCohort(), new Remedy.MorePatients(0));
        } else if (reason instanceof Reason.FitsDisagree) {
            return Stream.of(new Remedy.MorePatients(0), new Remedy.AnotherMethod(), new Remedy.KnownTruth());
        } else if (reason instanceof Reason.CloseLead lead) {
            return Stream.of(new Remedy.MorePatients(toClear(lead, patients)));
        }
        return Stream.of(new Remedy.MorePatients(0));
    }

    /** A lead grows as √P, in standard errors. This is the size with an 80% chance of a clear one, rounded up. */
    private static int toClear(Reason.CloseLead lead, int patients) {
        if (lead.pBest() < TELLING) {
            return 0;
        }
        double wanted = NORMAL.inverseCumulativeProbability(Rule.CLEAR) + NORMAL.inverseCumulativeProbability(0.8);
        double ratio = wanted / NORMAL.inverseCumulativeProbability(lead.pBest());
        return 10 * (int) Math.ceil(patients * ratio * ratio / 10);
    }
}
