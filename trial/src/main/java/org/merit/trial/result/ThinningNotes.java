package org.merit.trial.result;

import java.util.List;
import java.util.Optional;
import org.merit.core.Numbers;
import org.merit.trial.analysis.Analysis;
import org.merit.trial.study.Protocol;
import org.merit.trial.study.Study;

/** What a reader must know about thinned doses. */
final class ThinningNotes {
    private ThinningNotes() {}

    /** Empty if nothing is thinned. */
    static Optional<String> paragraph(Analysis analysis) {
        return Optional.ofNullable(analysis.study().protocol().thinned())
                .map(thinned -> "Thinned doses keep a random share of each patient's first scan at "
                        + Words.dose(thinned.parent())
                        + ", and so share its noise: they look closer to its image than a scan of their own would."
                        + " They also keep its randoms fraction, as a shorter scan does, whereas less activity gives fewer randoms."
                        + " Their activity and effective dose are the equivalent ones: that share of the parent's. "
                        + overlap(analysis)
                                .orElse(
                                        "The realisations of each thinned dose are disjoint: no count is in two of them.")
                        + repeatedRatings(analysis.study()));
    }

    /** Empty unless a detection task reads doses with unequal numbers of realisations. */
    private static String repeatedRatings(Study study) {
        Protocol protocol = study.protocol();
        long patterns = protocol.doses().stream()
                .map(dose -> List.of(protocol.realizations(dose), protocol.twinRealizations(dose)))
                .distinct()
                .count();
        return patterns > 1 && study.tasks().detects()
                ? " In detection, and in its tables of ratings, a dose with fewer realisations repeats them, so that all arms have the same cases."
                        + " Intervals are over patients, so that does not narrow them; keep the column patient in any analysis of your own."
                : "";
    }

    /** Empty if all realisations are disjoint. */
    static Optional<String> overlap(Analysis analysis) {
        List<String> doses = analysis.study().protocol().doses().stream()
                .filter(dose -> analysis.outcome().overlap(dose) > 0)
                .map(dose -> dose.label() + " (up to "
                        + Numbers.rounded(100 * analysis.outcome().overlap(dose), 2) + "% shared)")
                .toList();
        return doses.isEmpty()
                ? Optional.empty()
                : Optional.of(
                        "The parent has too few counts for disjoint realisations of " + Words.list(doses)
                                + ". Variance, wSD, RC and wCV are corrected for that, to first order; the tables of single lesions are not.");
    }
}
