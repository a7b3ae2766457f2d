package org.merit.stats.nogold.verdict;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.merit.stats.nogold.Fit;
import org.merit.stats.nogold.Model;
import org.merit.stats.nogold.Noise;
import org.merit.stats.nogold.Readings;

/** All that the verdict rests on besides resampling: both fits, the checks, and slopes known from elsewhere. */
final class Evidence {
    /** Below this the checks have little power, and the bootstrap understates the uncertainty. */
    static final int LEAST_PATIENTS = 40;

    private final Fit independent;
    private final @Nullable Fit correlated;
    private final Checks checks;
    private final Anchors anchors;
    private final Conflict conflict;

    Evidence(Readings readings, Model model) {
        independent = Fit.of(readings, model, Noise.INDEPENDENT);
        correlated = readings.cases().size()
                        > Noise.CORRELATED.parameters(readings.methods().size())
                ? Fit.of(readings, model, Noise.CORRELATED)
                : null;
        checks = Checks.of(readings, independent, correlated);
        anchors = new Anchors(readings, model);
        conflict = Conflict.of(readings, correlated == null ? independent : correlated, checks.patients());
    }

    Conflict conflict() {
        return conflict;
    }

    Checks checks() {
        return checks;
    }

    boolean has(Noise noise) {
        return noise == Noise.INDEPENDENT || correlated != null;
    }

    Fit fit(Noise noise) {
        return noise == Noise.INDEPENDENT ? independent : Objects.requireNonNull(correlated);
    }

    List<Integer> ranking(Noise noise) {
        return fit(noise).ranking();
    }

    /** Whether anything tells truth from shared noise for the method in this place of the correlated ranking. */
    boolean identified(int place) {
        if (correlated == null) {
            return false;
        }
        List<Integer> order = ranking(Noise.CORRELATED);
        return checks.shapeIdentifies() || anchors.putAhead(order.get(place), order.subList(place + 1, order.size()));
    }

    /** What stands against any ranking, however clear the lead. */
    List<Reason> objections() {
        List<Reason> reasons = new ArrayList<>();
        NoiseShape noise = checks.noise();
        if (checks.patients() < LEAST_PATIENTS) {
            reasons.add(new Reason.FewPatients(checks.patients(), LEAST_PATIENTS));
        }
        if (conflict.found() && conflict.changesBest()) {
            reasons.add(new Reason.Contradicted(conflict.p()));
        }
        if (checks.curved()) {
            reasons.add(
                    checks.linearity().p() < Checks.LEVEL
                            ? new Reason.Curved(
                                    checks.linearity().culprits(),
                                    checks.linearity().p())
                            : new Reason.Curved(List.of(), noise.curve().p()));
        }
        if (noise.funnel().p() < Checks.LEVEL) {
            reasons.add(new Reason.UnevenNoise(
                    noise.funnel().statistic() > 0, noise.funnel().p()));
        }
        if (noise.tails().p() < Checks.LEVEL) {
            reasons.add(new Reason.HeavyTails(
                    noise.tailed(), noise.worstCase(), noise.tails().p()));
        }
        if (correlated == null) {
            reasons.add(new Reason.NoCorrelatedFit());
        } else if (!identified(0)) {
            reasons.add(new Reason.NormalTruth(checks.normality().test().p(), Checks.LEVEL));
        }
        return reasons;
    }
}
