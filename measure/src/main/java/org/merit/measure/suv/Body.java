package org.merit.measure.suv;

import org.merit.core.InputException;
import org.merit.core.image.SuvKind;

/** A patient's measures. A formula asks only for those it needs, so an implementation may refuse the others. */
public interface Body {
    double weightKg();

    double heightCm();

    Sex sex();

    /**
     * What an SUV of this kind multiplies the share of the dose in 1 ml by: a mass in g, or for
     * {@link SuvKind#SURFACE_AREA} the Du Bois area in cm2. The formulas are those of DICOM PS3.3, C.8.9.1.1.3.
     *
     * @throws InputException if the formula gives nothing positive for this body
     */
    default double size(SuvKind kind) {
        double size = switch (kind) {
            case BODY_WEIGHT -> 1000 * weightKg();
            case LEAN_JAMES -> 1000 * jamesKg(128, weightKg());
            case LEAN_JAMES_120 -> 1000 * jamesKg(120, weightKg());
            case LEAN_JANMAHASATIAN -> 1000 * janmahasatianKg();
            case IDEAL_WEIGHT ->
                1000 * sex().choose(48.0 + 1.06 * (heightCm() - 152), 45.5 + 0.91 * (heightCm() - 152));
            case SURFACE_AREA -> 71.84 * Math.pow(heightCm(), 0.725) * Math.pow(weightKg(), 0.425);
        };
        if (!(size > 0)) {
            throw new InputException("The formula " + kind.text() + " gives no positive mass for this patient."
                    + " Check the weight and the height, or choose another kind of SUV.");
        }
        return size;
    }

    /** Whether the kind uses James's formula where that falls with rising weight: above a BMI of 36 to 46. */
    default boolean isPastJamesPeak(SuvKind kind) {
        if (kind != SuvKind.LEAN_JAMES && kind != SuvKind.LEAN_JAMES_120) {
            return false;
        }
        double male = kind == SuvKind.LEAN_JAMES ? 128 : 120;
        return jamesKg(male, weightKg() + 0.01) < jamesKg(male, weightKg());
    }

    private double jamesKg(double maleCoefficient, double weightKg) {
        double square = Math.pow(weightKg / heightCm(), 2);
        return sex().choose(1.10 * weightKg - maleCoefficient * square, 1.07 * weightKg - 148 * square);
    }

    private double janmahasatianKg() {
        double bmi = weightKg() / Math.pow(heightCm() / 100, 2);
        return 9270 * weightKg() * sex().choose(1 / (6680 + 216 * bmi), 1 / (8780 + 244 * bmi));
    }
}
