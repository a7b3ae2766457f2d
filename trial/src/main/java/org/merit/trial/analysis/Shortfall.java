package org.merit.trial.analysis;

import java.util.stream.IntStream;
import org.merit.stats.Estimate;
import org.merit.stats.Verdict;
import org.merit.stats.power.Aim;
import org.merit.stats.power.Hypothesis;
import org.merit.stats.power.SampleSize;
import org.merit.trial.study.Arm;

/**
 * A margin that an arm was not shown to meet.
 *
 * @param loss against the reference
 */
public record Shortfall(Arm arm, Yardstick yardstick, Estimate loss, double margin) {
    /** The power that a number of patients is worked out for. */
    private static final double POWER = 0.8;

    /** Why an arm failed, the gravest first. */
    public enum Reason {
        /** The whole interval is beyond the margin. */
        INFERIOR,
        /** The figure or its interval does not exist. */
        UNDEFINED,
        /** The estimate is beyond the margin, though its interval is not. */
        BEYOND_MARGIN,
        /** The estimate is within the margin, though its interval is not. */
        TOO_FEW_PATIENTS
    }

    public Verdict verdict() {
        return Verdict.of(loss.lower(), loss.upper(), margin);
    }

    public Reason reason() {
        if (verdict() == Verdict.INFERIOR) {
            return Reason.INFERIOR;
        }
        if (!loss.hasInterval()) {
            return Reason.UNDEFINED;
        }
        return loss.value() >= margin ? Reason.BEYOND_MARGIN : Reason.TOO_FEW_PATIENTS;
    }

    /** How far inside the margin the estimate lies, in half-widths of its interval. */
    double room() {
        return (margin - loss.value()) / (loss.upper() - loss.value());
    }

    /**
     * For {@link Reason#TOO_FEW_PATIENTS}: the size of a trial with 80% power to meet the margin, were the loss and
     * its spread those seen here. Patients without a figure are taken to come at the same rate.
     */
    int patientsNeeded() {
        int trial = yardstick.study.cohort().patients();
        double gap = margin - loss.value();
        double needed = trial + 1.0;
        // A bias has two contrasts, of which the wider sets the upper limit.
        double se = (loss.upper() - loss.value()) / Estimate.tQuantile(loss.patients() - 1);
        if (yardstick instanceof Area area) {
            se = loss.se();
            if (area.isSaturated(new Pair(arm, area.study.compare().reference()), Stratum.ALL)) {
                int least = IntStream.range(2, SampleSize.MOST_CASES)
                        .filter(patients -> area.unseen(patients) < gap)
                        .findFirst()
                        .orElse(SampleSize.MOST_CASES);
                needed = Math.max(needed, (double) least * trial / area.diseasedPatients());
            }
        }
        if (se > 0) {
            double spread = Math.pow(se / gap, 2) * loss.patients();
            Hypothesis inGaps = new Hypothesis(Aim.NON_INFERIORITY, 0, 1, Difference.LEVEL);
            SampleSize size =
                    SampleSize.of((readers, patients) -> inGaps.power(spread / patients, patients - 1.0), 1, POWER);
            needed = Math.max(
                    needed,
                    (double) (size.reachable() ? size.cases() : SampleSize.MOST_CASES) * trial / loss.patients());
        }
        return (int) Math.ceil(needed);
    }
}
