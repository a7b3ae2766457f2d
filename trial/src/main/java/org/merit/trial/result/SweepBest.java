package org.merit.trial.result;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.merit.trial.analysis.Difference;
import org.merit.trial.analysis.Stratum;
import org.merit.trial.analysis.Yardstick;
import org.merit.trial.study.Arm;
import org.merit.trial.study.DoseLevel;
import org.merit.trial.study.Sweep;

/**
 * The point of a sweep that did best by one figure at one dose.
 *
 * @param peers the other points whose difference from it is not resolved. That is judged as in the table of
 *     differences, over all pairs of arms, which allows for the best having been picked after the fact.
 */
record SweepBest(Sweep.Point point, List<Sweep.Point> peers) {
    /** Empty if no point has the figure. Of equals, the first is taken. */
    static Optional<SweepBest> of(Sweep sweep, Yardstick yardstick, DoseLevel dose) {
        Function<Sweep.Point, Arm> arm = point -> new Arm(point.name(), dose);
        Set<Set<Arm>> resolved = yardstick.differences(Stratum.ALL).stream()
                .filter(Difference::isResolved)
                .map(difference ->
                        Set.of(difference.pair().first(), difference.pair().second()))
                .collect(Collectors.toSet());
        return sweep.points().stream()
                .filter(point -> yardstick.figure(arm.apply(point)).isDefined())
                .min(Comparator.comparingDouble(point -> {
                    double value = yardstick.figure(arm.apply(point)).value();
                    return yardstick.higherIsBetter() ? -value : Math.abs(value);
                }))
                .map(best -> new SweepBest(
                        best,
                        sweep.points().stream()
                                .filter(other -> !other.equals(best)
                                        && !resolved.contains(Set.of(arm.apply(other), arm.apply(best))))
                                .toList()));
    }
}
