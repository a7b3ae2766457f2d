package org.merit.trial.analysis;

import org.merit.stats.Estimate;
import org.merit.stats.Verdict;
import org.merit.trial.study.Arm;

/**
 * A margin that an arm was not shown to meet.
 *
 * @param loss against the reference
 */
public record Shortfall(Arm arm, Yardstick yardstick, Estimate loss, double margin) {
    /** For 80% power, the interval's half-width may be z(0.975) / (z(0.975) + z(0.8)) of the way to the margin. */
    private static final double SHARE_OF_GAP = 1.959964 / (1.959964 + 0.841621);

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
            Unseen unseen = area.unseen(new Pair(arm, area.study.compare().reference()), Stratum.ALL);
            needed = Math.max(needed, unseen.drawsFor(gap) * trial / unseen.draws());
        }
        if (se > 0) {
            int enough = Estimate.student(loss.value(), se, loss.patients()).patientsFor(SHARE_OF_GAP * gap);
            needed = Math.max(needed, (double) enough * trial / loss.patients());
        }
        return (int) Math.ceil(needed);
    }
}
