package org.merit.trial.analysis;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.merit.stats.Verdict;
import org.merit.trial.method.Recipe;
import org.merit.trial.study.Arm;
import org.merit.trial.study.DoseLevel;

/**
 * Steps each method down from the reference's dose, and stops at the first dose that is not non-inferior on every
 * margin. All margins must be met, and the order is fixed beforehand, so each test is at the full one-sided 2.5% level,
 * and that is also the most chance of calling an inadequate dose adequate on one method's ladder.
 */
public final class DoseFinder {
    private final Analysis analysis;
    private final List<Yardstick> judged;
    private final List<Ladder> ladders;
    private final List<Finding> findings = new ArrayList<>();

    /**
     * How far one method got down one ladder.
     *
     * @param lowest null if even the ladder's first dose failed
     * @param limit what stopped it; null if every dose passed
     * @param patientsNeeded present if the limit is too few patients
     */
    public record Finding(
            String method,
            Ladder ladder,
            @Nullable DoseLevel lowest,
            @Nullable Shortfall limit,
            @Nullable Integer patientsNeeded) {
        /** How many of the ladder's doses passed. */
        public int passed() {
            return lowest == null ? 0 : ladder.doses().indexOf(lowest) + 1;
        }
    }

    public DoseFinder(Analysis analysis) {
        this.analysis = analysis;
        this.judged = analysis.yardsticks().stream()
                .filter(one -> one.margin().isPresent())
                .toList();
        this.ladders = judged.isEmpty()
                ? List.of()
                : Ladder.of(
                        analysis.study().protocol().doses(),
                        analysis.reference().dose(),
                        analysis.outcome()::trueCounts);
        for (Ladder ladder : ladders) {
            analysis.study().methods().stream()
                    .map(Recipe::name)
                    .filter(method ->
                            ladder.doses().stream().anyMatch(analysis.study().doses(method)::contains))
                    .forEach(method -> findings.add(descend(method, ladder)));
        }
    }

    /** The figures that have a margin. */
    public List<Yardstick> judged() {
        return judged;
    }

    /** None if the study has no margin, or no dose below the reference's. */
    public List<Ladder> ladders() {
        return ladders;
    }

    /** For each ladder, one for each method that is applied at any of its doses. */
    public List<Finding> findings() {
        return List.copyOf(findings);
    }

    private Finding descend(String method, Ladder ladder) {
        DoseLevel lowest = null;
        for (DoseLevel dose : Stream.concat(ladder.approach().stream(), ladder.doses().stream())
                .filter(analysis.study().doses(method)::contains)
                .toList()) {
            List<Shortfall> shortfalls = shortfalls(new Arm(method, dose));
            if (!shortfalls.isEmpty()) {
                return stopped(method, ladder, lowest, shortfalls);
            }
            lowest = ladder.doses().contains(dose) ? dose : null;
        }
        return new Finding(method, ladder, lowest, null, null);
    }

    private static Finding stopped(
            String method, Ladder ladder, @Nullable DoseLevel lowest, List<Shortfall> shortfalls) {
        if (shortfalls.get(0).reason() != Shortfall.Reason.TOO_FEW_PATIENTS) {
            return new Finding(method, ladder, lowest, shortfalls.get(0), null);
        }
        // Among the figures of quantify, the one with the least room needs the most patients.
        return Stream.concat(
                        shortfalls.stream().filter(one -> one.yardstick() instanceof Area),
                        shortfalls.stream()
                                .filter(one -> one.yardstick() instanceof Measured)
                                .limit(1))
                .map(one -> new Finding(method, ladder, lowest, one, one.patientsNeeded()))
                .max(Comparator.comparingInt(finding -> Objects.requireNonNull(finding.patientsNeeded())))
                .orElseThrow();
    }

    /** The gravest first. */
    private List<Shortfall> shortfalls(Arm arm) {
        if (arm.equals(analysis.reference())) {
            return List.of();
        }
        Pair pair = new Pair(arm, analysis.reference());
        return judged.stream()
                .map(one -> new Shortfall(
                        arm, one, one.loss(pair, Stratum.ALL), one.margin().orElseThrow()))
                .filter(one -> one.verdict() != Verdict.NON_INFERIOR)
                .sorted(Comparator.comparing(Shortfall::reason).thenComparingDouble(Shortfall::room))
                .toList();
    }
}
