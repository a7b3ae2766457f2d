package org.merit.workflow.kinetics;

import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.io.kinetics.BloodKind;
import org.merit.pet.kinetics.Readings;

/**
 * The two curves that a model needs, at the times of whichever of plasma and whole blood was measured more often. The other
 * follows through their ratio, which like the parent fraction runs in straight lines between its measurements.
 *
 * @param parent the unchanged tracer in plasma
 * @param ratioAssumed whether plasma was taken to equal whole blood, for lack of any measurement of it
 */
record BloodCurves(Readings parent, Readings whole, boolean ratioAssumed) {
    /** Where the blood is below this share of its peak, as before the bolus, a ratio is noise. */
    private static final double FAINT = 0.002;

    static BloodCurves of(Map<BloodKind, Readings> measured, @Nullable Double plasmaRatio) {
        Readings plasma = measured.get(BloodKind.PLASMA);
        Readings whole = measured.get(BloodKind.WHOLE_BLOOD);
        double ratio = plasmaRatio == null ? 1 : plasmaRatio;
        DoubleUnaryOperator parent = parentFraction(measured.get(BloodKind.PARENT_FRACTION));
        if (plasma != null && whole != null) {
            if (plasmaRatio != null) {
                throw new InputException("Both plasma and whole blood were measured. Leave out --plasma-ratio.");
            }
            return new BloodCurves(
                    (plasma.count() < whole.count() ? filledIn(plasma, whole) : plasma).times(parent),
                    whole.count() < plasma.count() ? filledIn(whole, plasma) : whole,
                    false);
        }
        if (plasma != null) {
            return new BloodCurves(plasma.times(parent), plasma.times(t -> 1 / ratio), false);
        }
        if (whole != null) {
            return new BloodCurves(whole.times(t -> ratio).times(parent), whole, plasmaRatio == null);
        }
        throw new InputException("There is no input function. Give blood samples with --input, name a region of blood"
                + " with --input-region or --input-mask, or put a column plasma in the table of curves.");
    }

    /** It starts from 1 at the injection. */
    private static DoubleUnaryOperator parentFraction(@Nullable Readings fractions) {
        if (fractions == null) {
            return t -> 1;
        }
        return (fractions.timeMin(0) > 0
                        ? fractions.and(Readings.ofSamples(new double[] {0}, new double[] {1}))
                        : fractions)::at;
    }

    private static Readings filledIn(Readings sparse, Readings dense) {
        double faint = FAINT * dense.value(dense.peak());
        int[] pairs = IntStream.range(0, sparse.count())
                .filter(n -> sparse.value(n) > 0 && dense.at(sparse.timeMin(n)) > Math.max(0, faint))
                .filter(n -> sparse.timeMin(n) >= dense.startMin() && sparse.timeMin(n) <= dense.endMin())
                .toArray();
        if (pairs.length == 0) {
            throw new InputException("Plasma and whole blood were never measured in the same period, so their ratio"
                    + " is unknown. Give one of them alone, with --plasma-ratio.");
        }
        Readings ratios = Readings.ofSamples(
                IntStream.of(pairs).mapToDouble(sparse::timeMin).toArray(),
                IntStream.of(pairs)
                        .mapToDouble(n -> sparse.value(n) / dense.at(sparse.timeMin(n)))
                        .toArray());
        return dense.times(ratios::at);
    }
}
