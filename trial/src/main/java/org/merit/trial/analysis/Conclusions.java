package org.merit.trial.analysis;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.merit.stats.Verdict;
import org.merit.stats.accuracy.Figure;
import org.merit.trial.analysis.Conclusion.Fate;
import org.merit.trial.analysis.Conclusion.Kind;
import org.merit.trial.analysis.Conclusion.Status;
import org.merit.trial.analysis.DoseFinder.Finding;
import org.merit.trial.study.Arm;
import org.merit.trial.study.DoseLevel;

/** Draws a study's conclusions, and holds each against runs with other inputs. Every run is judged by the same tests. */
public final class Conclusions {
    private static final Set<Figure> LEADING = Set.of(Figure.RELATIVE_BIAS, Figure.WCV, Figure.NORMALISED_RMSE);

    private final Analysis base;
    private final Map<String, Analysis> varied;

    private Conclusions(Analysis base, Map<String, Analysis> varied) {
        this.base = base;
        this.varied = varied;
    }

    /** @param varied by variation, in order */
    public static List<Conclusion> of(Analysis base, Map<String, Analysis> varied) {
        Conclusions all = new Conclusions(base, varied);
        List<Conclusion> found = new ArrayList<>(all.lowestDoses());
        for (Yardstick yardstick : base.yardsticks()) {
            for (Difference difference : yardstick.againstReference()) {
                if (difference.verdict() != null) {
                    found.add(all.verdict(yardstick, difference));
                }
                if (difference.isResolved()) {
                    found.add(all.sign(yardstick, difference));
                }
            }
        }
        for (Yardstick yardstick : base.leadingYardsticks()) {
            base.study()
                    .protocol()
                    .doses()
                    .forEach(dose -> all.best(yardstick, dose).ifPresent(found::add));
        }
        found.sort(Comparator.comparing(Conclusion::kind));
        return found;
    }

    private List<Conclusion> lowestDoses() {
        List<Finding> findings = new DoseFinder(base).findings();
        Map<String, List<Finding>> others = new LinkedHashMap<>();
        varied.forEach((label, run) -> others.put(label, new DoseFinder(run).findings()));
        List<Conclusion> conclusions = new ArrayList<>();
        for (Finding own : findings) {
            Map<String, Fate> fates = new LinkedHashMap<>();
            others.forEach((label, run) -> fates.put(label, doseFate(own, run)));
            Ladder ladder = own.ladder();
            boolean several =
                    findings.stream().anyMatch(other -> !other.ladder().equals(ladder));
            String from = " (lowering " + ladder.lowered().key() + " from "
                    + ladder.doses().get(0).label() + ")";
            boolean shown = own.lowest() != null && !new Arm(own.method(), own.lowest()).equals(base.reference());
            conclusions.add(new Conclusion(
                    Kind.LOWEST_DOSE, null, own.method() + (several ? from : ""), lowest(own), true, shown, fates));
        }
        return conclusions;
    }

    private static Fate doseFate(Finding own, List<Finding> run) {
        Finding other = run.stream()
                .filter(one -> one.method().equals(own.method()) && one.ladder().equals(own.ladder()))
                .findFirst()
                .orElse(null);
        if (other == null) {
            return new Fate(Status.NOT_SHOWN, "none");
        }
        if (other.passed() >= own.passed()) {
            return new Fate(other.passed() == own.passed() ? Status.HOLDS : Status.GOES_FURTHER, lowest(other));
        }
        Shortfall limit = other.limit();
        boolean inferior = limit != null && limit.verdict() == Verdict.INFERIOR;
        return new Fate(inferior ? Status.REVERSED : Status.NOT_SHOWN, lowest(other));
    }

    private static String lowest(Finding finding) {
        return finding.lowest() == null ? "none" : finding.lowest().label();
    }

    private Conclusion verdict(Yardstick yardstick, Difference own) {
        Verdict was = Objects.requireNonNull(own.verdict());
        Map<String, Fate> fates = fates(yardstick, other -> {
            Verdict now = Objects.requireNonNull(counterpart(own, other).verdict());
            Status status = now == Verdict.INCONCLUSIVE ? Status.NOT_SHOWN : Status.REVERSED;
            return new Fate(
                    now == was ? Status.HOLDS : was == Verdict.INCONCLUSIVE ? Status.GOES_FURTHER : status, now.text());
        });
        return new Conclusion(
                Kind.VERDICT,
                yardstick,
                own.pair().first().label(),
                was.text(),
                true,
                was != Verdict.INCONCLUSIVE,
                fates);
    }

    private Conclusion sign(Yardstick yardstick, Difference own) {
        Map<String, Fate> fates = fates(yardstick, other -> {
            Difference now = counterpart(own, other);
            Status resolved = direction(now).equals(direction(own)) ? Status.HOLDS : Status.REVERSED;
            return now.isResolved()
                    ? new Fate(resolved, direction(now))
                    : new Fate(Status.NOT_SHOWN, now.estimate().isDefined() ? "not resolved" : "undefined");
        });
        boolean leading = yardstick.margin().isPresent()
                || base.leadingYardsticks().contains(yardstick)
                || (yardstick instanceof Accuracy accuracy
                        && LEADING.contains(accuracy.kind())
                        && accuracy.quantity().equals(base.leading()));
        return new Conclusion(
                Kind.DIFFERENCE, yardstick, own.pair().first().label(), direction(own), leading, true, fates);
    }

    private static Difference counterpart(Difference own, Yardstick other) {
        return other.againstReference(own.pair().first()).orElseThrow();
    }

    private static String direction(Difference difference) {
        double value = difference.estimate().value();
        return value > 0 ? "higher" : value < 0 ? "lower" : "equal";
    }

    /** The best of two or more methods at a dose. Its lead counts over those that it is resolved from. */
    private Optional<Conclusion> best(Yardstick yardstick, DoseLevel dose) {
        List<Arm> arms = base.study().working(dose).stream()
                .map(method -> new Arm(method, dose))
                .toList();
        return bestOf(arms, yardstick).filter(unused -> arms.size() > 1).map(best -> {
            List<Arm> beaten =
                    arms.stream().filter(arm -> beats(best, arm, yardstick)).toList();
            Map<String, Fate> fates = fates(yardstick, other -> {
                Arm now = bestOf(arms, other).orElse(null);
                if (now == null) {
                    return new Fate(Status.NOT_SHOWN, "undefined");
                }
                if (arms.stream().anyMatch(arm -> beats(arm, best, other))) {
                    return new Fate(beaten.isEmpty() ? Status.GOES_FURTHER : Status.REVERSED, now.method());
                }
                if (!now.equals(best)) {
                    return new Fate(
                            beaten.contains(now) ? Status.NOT_SHOWN : Status.HOLDS,
                            now.method() + ", not resolved from " + best.method());
                }
                boolean leads = beaten.isEmpty() || beaten.stream().anyMatch(arm -> beats(best, arm, other));
                return leads ? new Fate(Status.HOLDS, best.method()) : new Fate(Status.NOT_SHOWN, "not resolved");
            });
            return new Conclusion(
                    Kind.BEST_METHOD, yardstick, dose.label(), best.method(), true, !beaten.isEmpty(), fates);
        });
    }

    private static Optional<Arm> bestOf(List<Arm> arms, Yardstick yardstick) {
        return arms.stream()
                .filter(arm -> yardstick.figure(arm).isDefined())
                .min(Comparator.comparingDouble(arm -> badness(arm, yardstick)));
    }

    private static double badness(Arm arm, Yardstick yardstick) {
        double value = yardstick.figure(arm).value();
        return yardstick.higherIsBetter() ? -value : Math.abs(value);
    }

    private static boolean beats(Arm one, Arm other, Yardstick yardstick) {
        Pair pair = new Pair(one, other);
        return yardstick.differences(Stratum.ALL).stream()
                        .anyMatch(found -> found.isResolved()
                                && (found.pair().equals(pair) || found.pair().equals(pair.reversed())))
                && badness(one, yardstick) < badness(other, yardstick);
    }

    private Map<String, Fate> fates(Yardstick like, Function<Yardstick, Fate> fate) {
        Map<String, Fate> fates = new LinkedHashMap<>();
        varied.forEach((label, run) ->
                fates.put(label, Counterparts.of(like, run).map(fate).orElse(new Fate(Status.NOT_SHOWN, "undefined"))));
        return fates;
    }
}
