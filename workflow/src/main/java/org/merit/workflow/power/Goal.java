package org.merit.workflow.power;

import java.math.BigDecimal;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Require;
import org.merit.stats.mrmc.Generalize;
import org.merit.stats.power.Aim;
import org.merit.stats.power.Hypothesis;
import org.merit.stats.power.SampleSize;

/**
 * What a planned study is to show, and the sizes to consider.
 *
 * @param effect the true gain that is assumed; with a margin it is 0 unless given
 * @param margin makes the aim non-inferiority, or with {@code equivalence} that
 * @param readers the numbers of readers to plan for, the leading one first; empty for a usual range
 * @param cases a number of cases whose power is wanted as well
 */
public record Goal(
        @Nullable Double effect,
        @Nullable Double margin,
        boolean equivalence,
        double power,
        double alpha,
        List<Integer> readers,
        @Nullable Integer cases) {
    private static final int MOST_ROWS = 30;

    public Goal {
        readers = readers.stream().distinct().toList();
        Require.between("--power", power, 0.5, 0.9999);
        Require.between("The number of values in --readers", readers.size(), 0, MOST_ROWS);
        readers.forEach(count -> Require.between("--readers", count, 1, SampleSize.MOST_READERS));
        if (cases != null) {
            Require.between("--cases", cases, SampleSize.LEAST_CASES, SampleSize.MOST_CASES);
        }
        if (equivalence && margin == null) {
            throw new InputException("--equivalence needs --margin, the greatest difference that does not matter.");
        }
    }

    /** The same goal for a true value, such as a proportion correct, that is compared with a fixed one. */
    Goal towards(String option, @Nullable Double truth, double against) {
        if (truth != null && effect != null) {
            throw new InputException("Give " + option + " or --effect, not both.");
        }
        if (truth == null && effect == null && margin == null) {
            throw new InputException("Give " + option + ", the true value to assume.");
        }
        return truth == null
                ? this
                : new Goal(
                        BigDecimal.valueOf(Require.between(option, truth, 0, 1))
                                .subtract(BigDecimal.valueOf(against))
                                .doubleValue(),
                        margin,
                        equivalence,
                        power,
                        alpha,
                        readers,
                        cases);
    }

    /** With a margin, the same goal as one of equivalence. */
    Goal bothSides() {
        return new Goal(effect, margin, margin != null, power, alpha, readers, cases);
    }

    /** @param fraction whether the figure lies between 0 and 1, so that a difference of 1 or more is a slip */
    Hypothesis hypothesis(boolean fraction) {
        if (effect == null && margin == null) {
            throw new InputException(
                    "Give --effect, the least true difference that the study should detect, such as --effect 0.05;"
                            + " or --margin, to plan for non-inferiority.");
        }
        double gain = Objects.requireNonNullElse(effect, 0.0);
        double loss = Objects.requireNonNullElse(margin, 0.0);
        if (fraction && Math.max(Math.abs(gain), loss) >= 1) {
            throw new InputException((loss >= 1 ? "--margin" : "--effect")
                    + " is in the figure's own units and must be below 1. Write 0.05 for five points.");
        }
        return new Hypothesis(
                margin == null ? Aim.SUPERIORITY : equivalence ? Aim.EQUIVALENCE : Aim.NON_INFERIORITY,
                gain,
                loss,
                alpha);
    }

    /** The numbers of readers asked for; or this one first, and a usual range. */
    List<Integer> readersOr(int leading) {
        return readers.isEmpty() ? Stream.of(leading, 3, 5, 8, 12).distinct().toList() : readers;
    }

    /** Refuses any number of readers but this one. */
    List<Integer> onlyReaders(int count, String why) {
        if (readers.stream().anyMatch(asked -> asked != count)) {
            throw new InputException("--readers can only be " + count + " here: " + why);
        }
        return List.of(count);
    }

    /** What was asked for; otherwise readers and cases, unless the plan is for one reader. */
    Generalize generalize(@Nullable Generalize asked) {
        Generalize chosen = asked != null ? asked : readers.equals(List.of(1)) ? Generalize.CASES : Generalize.BOTH;
        if (chosen != Generalize.CASES && readers.contains(1)) {
            throw new InputException(
                    "One reader cannot stand for others. Give --readers of 2 or more, or --generalize cases.");
        }
        return chosen;
    }
}
