package org.merit.stats.nogold.verdict;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.merit.stats.nogold.Noise;

/**
 * The verdict. Independent noise is never taken on trust, so there must be no objection, and the data must be able to
 * tell truth from shared noise. A method then holds its place if it does so clearly with correlated noise allowed, or
 * if it does so clearly under independent noise, no test rejects that, and the correlated fit leans the same way.
 */
final class Rule {
    /** The share of resamples that makes a lead clear: that of a two-sided test at 5%. */
    static final double CLEAR = 0.975;

    /** When the lead is clear only under independent noise, the correlated fit may dissent in this over P resamples. */
    private static final double DISSENT_PATIENTS = 100;

    /** The share of resamples in which a method takes a place, 0 being the best. */
    @FunctionalInterface
    interface Shares {
        double of(Noise noise, int method, int place);
    }

    private final Evidence evidence;
    private final Shares shares;

    Rule(Evidence evidence, Shares shares) {
        this.evidence = evidence;
        this.shares = shares;
    }

    /** The assumption whose ranking is given. */
    Noise basis() {
        if (!evidence.identified(0)) {
            return Noise.INDEPENDENT;
        }
        boolean correlated = !evidence.checks().shapeIdentifies()
                || evidence.checks().sharedNoise()
                || (!agree(0) && evidence.checks().hintsAtSharedNoise())
                || ((!agree(0) || !clear(Noise.INDEPENDENT, 0)) && clear(Noise.CORRELATED, 0));
        return correlated ? Noise.CORRELATED : Noise.INDEPENDENT;
    }

    /** How many places, from the best down, the data carry. */
    int settledPlaces() {
        if (!evidence.objections().isEmpty()) {
            return 0;
        }
        Noise basis = basis();
        int methods = evidence.ranking(basis).size();
        int settled = 0;
        while (settled < methods - 1 && holds(basis, settled)) {
            settled++;
        }
        return settled == methods - 1 ? methods : settled;
    }

    /** Whether the best method is supported. It asks for as few shares as it can. */
    boolean supported() {
        return evidence.objections().isEmpty() && holds(basis(), 0);
    }

    private boolean holds(Noise basis, int place) {
        return evidence.identified(place)
                && clear(basis, place)
                && (basis == Noise.CORRELATED || (agree(place) && share(Noise.CORRELATED, place) >= leaning()));
    }

    /** Why the best method is not supported; empty if it is. */
    List<Reason> reasons() {
        List<Reason> reasons = evidence.objections();
        Noise basis = basis();
        Check correlation = evidence.checks().correlation();
        if (holds(basis, 0)) {
            return reasons;
        }
        if (correlation != null && !agree(0)) {
            reasons.add(new Reason.FitsDisagree(at(Noise.INDEPENDENT, 0), at(Noise.CORRELATED, 0), correlation.p()));
        }
        if (!clear(basis, 0)) {
            reasons.add(closeLead(basis, CLEAR));
        } else if (evidence.identified(0) && agree(0)) {
            reasons.add(closeLead(Noise.CORRELATED, leaning()));
        }
        return reasons;
    }

    /**
     * The share in which the correlated fit must agree: half up to 200 patients, where it is very unsteady, and rising
     * to a clear lead. Were it fixed, slight shared noise could break a tie however many patients there were.
     */
    private double leaning() {
        return Math.min(
                CLEAR, Math.max(0.5, 1 - DISSENT_PATIENTS / evidence.checks().patients()));
    }

    private Reason closeLead(Noise noise, double needed) {
        List<Integer> order = evidence.ranking(noise);
        int rival = Collections.max(
                order.subList(1, order.size()), Comparator.comparingDouble(method -> shares.of(noise, method, 0)));
        return new Reason.CloseLead(noise, order.get(0), rival, share(noise, 0), needed);
    }

    private int at(Noise noise, int place) {
        return evidence.ranking(noise).get(place);
    }

    private boolean agree(int place) {
        return at(Noise.INDEPENDENT, place) == at(Noise.CORRELATED, place);
    }

    private double share(Noise noise, int place) {
        return shares.of(noise, at(noise, place), place);
    }

    private boolean clear(Noise noise, int place) {
        return share(noise, place) >= CLEAR;
    }
}
