package org.merit.trial.analysis;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.merit.trial.study.DoseLevel;

/**
 * A fixed sequence of doses, from the reference's down.
 *
 * @param approach doses that must pass first, and are not themselves on offer
 */
public record Ladder(Lowered lowered, List<DoseLevel> approach, List<DoseLevel> doses) {
    /** What falls from one dose to the next, by its key in a study file. */
    public enum Lowered {
        TRUE_COUNTS,
        ACTIVITY_MBQ,
        DURATION_S,
        /** The counts that are kept of one scan. */
        THINNED;

        public String key() {
            return name().toLowerCase(Locale.ROOT);
        }

        double of(DoseLevel dose) {
            return Objects.requireNonNull(dose.settings().get(key()));
        }
    }

    /**
     * The ladders that lead below the reference. Activity and time are not interchangeable, since randoms rise with
     * activity and only activity irradiates. So they are lowered apart: first the activity at the reference's time,
     * then the time at its activity, then the activity at each other time. A shorter time is reached through the longer
     * ones. Thinned doses have a ladder of their own, which comes first.
     */
    static List<Ladder> of(List<DoseLevel> doses, DoseLevel reference, ToDoubleFunction<DoseLevel> trueCounts) {
        Stream<DoseLevel> thinned = doses.stream()
                .filter(dose ->
                        dose.isThinned() && trueCounts.applyAsDouble(dose) < trueCounts.applyAsDouble(reference))
                .sorted(Comparator.comparingDouble(DoseLevel::amount).reversed());
        List<Ladder> ladders = new ArrayList<>();
        ladders.add(new Ladder(
                Lowered.THINNED,
                List.of(),
                Stream.concat(Stream.of(reference), thinned).toList()));
        if (!reference.isThinned()) {
            ladders.addAll(
                    scanned(doses.stream().filter(dose -> !dose.isThinned()).toList(), reference));
        }
        return ladders.stream().filter(ladder -> ladder.doses.size() > 1).toList();
    }

    private static List<Ladder> scanned(List<DoseLevel> all, DoseLevel reference) {
        List<Ladder> ladders = new ArrayList<>();
        if (reference.settings().containsKey(Lowered.TRUE_COUNTS.key())) {
            ladders.add(new Ladder(Lowered.TRUE_COUNTS, List.of(), down(all, Lowered.TRUE_COUNTS, reference)));
        } else {
            List<DoseLevel> injections = sharing(all, Lowered.ACTIVITY_MBQ, reference);
            List<DoseLevel> shorter = down(injections, Lowered.DURATION_S, reference);
            ladders.add(activities(all, reference, List.of()));
            ladders.add(new Ladder(Lowered.DURATION_S, List.of(), shorter));
            injections.stream()
                    .filter(top -> !top.equals(reference))
                    .forEach(top ->
                            ladders.add(activities(all, top, shorter.subList(0, Math.max(0, shorter.indexOf(top))))));
        }
        return ladders;
    }

    private static Ladder activities(List<DoseLevel> all, DoseLevel top, List<DoseLevel> approach) {
        return new Ladder(
                Lowered.ACTIVITY_MBQ, approach, down(sharing(all, Lowered.DURATION_S, top), Lowered.ACTIVITY_MBQ, top));
    }

    private static List<DoseLevel> sharing(List<DoseLevel> doses, Lowered setting, DoseLevel with) {
        return doses.stream()
                .filter(dose -> setting.of(dose) == setting.of(with))
                .toList();
    }

    private static List<DoseLevel> down(List<DoseLevel> doses, Lowered setting, DoseLevel top) {
        return doses.stream()
                .filter(dose -> setting.of(dose) <= setting.of(top))
                .sorted(Comparator.comparingDouble(setting::of).reversed())
                .toList();
    }
}
