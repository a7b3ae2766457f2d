package org.merit.measure.observer;

import java.util.Arrays;
import java.util.function.ToDoubleFunction;
import org.merit.core.InputException;
import org.merit.core.Require;

/** Task Shannon information: how far an image lowers the doubt whether a signal is there. */
public final class Information {
    private Information() {}

    /** H(π) − E H(q), from the natural logarithms of true likelihood ratios. Other scores give a wrong answer. */
    public static double detectionBits(double[] absentLogRatios, double[] presentLogRatios, double prevalence) {
        ToDoubleFunction<double[]> doubt = ratios -> Arrays.stream(ratios)
                .map(ratio -> doubtBits(ratio, prevalence))
                .average()
                .orElseThrow(() -> new InputException("Information needs cases with and without the signal."));
        return gainBits(doubt.applyAsDouble(absentLogRatios), doubt.applyAsDouble(presentLogRatios), prevalence);
    }

    static double gainBits(double absentDoubt, double presentDoubt, double prevalence) {
        return doubtBits(0, prevalence) - (1 - prevalence) * absentDoubt - prevalence * presentDoubt;
    }

    /** The entropy H(q) of the posterior. */
    static double doubtBits(double logRatio, double prevalence) {
        Require.between("prevalence", prevalence, 0, 1);
        double logOdds = Math.abs(logRatio + StrictMath.log(prevalence / (1 - prevalence)));
        double odds = StrictMath.exp(-logOdds);
        return odds == 0 ? 0 : (StrictMath.log1p(odds) + logOdds * odds / (1 + odds)) / StrictMath.log(2);
    }
}
