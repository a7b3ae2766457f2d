package org.merit.stats.figure;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;

/**
 * What some figures need besides their name.
 *
 * @param strip for the partial AUC
 * @param mcClish whether the partial AUC is scaled so that chance is 0.5 and perfection 1
 * @param threshold for sensitivity and specificity: the lowest rating that is positive
 * @param fpf where PCL is read, and where ALROC ends
 */
public record FigureSettings(
        @Nullable Strip strip,
        boolean mcClish,
        @Nullable Double threshold,
        @Nullable Double fpf) {
    public static final FigureSettings NONE = new FigureSettings(null, false, null, null);

    public FigureSettings {
        if (threshold != null && !Double.isFinite(threshold)) {
            throw new InputException("The threshold is " + threshold + ". Give the lowest rating that is positive.");
        }
        if (fpf != null && !(fpf > 0 && fpf <= 1)) {
            throw new InputException("The FPF is " + plain(fpf) + ". Give a fraction above 0 and at most 1.");
        }
    }

    public static FigureSettings over(Strip strip, boolean mcClish) {
        return new FigureSettings(strip, mcClish, null, null);
    }

    public static FigureSettings atThreshold(double threshold) {
        return new FigureSettings(null, false, threshold, null);
    }

    public static FigureSettings atFpf(double fpf) {
        return new FigureSettings(null, false, null, fpf);
    }

    /** A setting as the user would type it, with all its digits. */
    static String plain(double number) {
        return Double.isFinite(number)
                ? BigDecimal.valueOf(number).stripTrailingZeros().toPlainString()
                : Double.toString(number);
    }
}
