package org.merit.stats.choice;

import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.merit.core.Workers;
import org.merit.stats.mrmc.Generalize;
import org.merit.stats.mrmc.Interval;
import org.merit.stats.mrmc.Mrmc;
import org.merit.stats.mrmc.MrmcOptions;
import org.merit.stats.mrmc.MrmcResult;
import org.merit.stats.mrmc.MrmcResult.Difference;
import org.merit.stats.mrmc.MrmcResult.MethodFigure;

/**
 * The readers' mean proportions correct, and their differences. Obuchowski-Rockette learns the noise of the trials from
 * the readers' scatter, and a few readers' counts are often equal or nearly so by luck. An interval for other readers
 * and cases is therefore never narrower than the one for these readers on other cases.
 */
public final class ChoiceMeans {
    private ChoiceMeans() {}

    /** The analysis, with the floor applied to its figures and differences. */
    public static MrmcResult analyze(ChoiceStudy study, MrmcOptions options, Workers workers) {
        MrmcResult random = Mrmc.analyze(study.reads(), new ProportionCorrect(), options, workers);
        if (random.generalize() != Generalize.BOTH) {
            return random;
        }
        MrmcResult fixed =
                Mrmc.analyze(study.reads(), new ProportionCorrect(), options.with(Generalize.CASES), workers);
        return new MrmcResult(
                random.design(),
                random.estimator(),
                random.covariance(),
                random.generalize(),
                random.reason(),
                wider(random.figures(), fixed.figures(), MethodFigure::interval),
                wider(random.differences(), fixed.differences(), Difference::interval),
                random.readerFigures(),
                random.readerDifferences(),
                random.test(),
                random.components(),
                random.notes());
    }

    private static <T> List<T> wider(List<T> random, List<T> fixed, Function<T, Interval> interval) {
        return IntStream.range(0, random.size())
                .mapToObj(i -> width(interval.apply(fixed.get(i))) > width(interval.apply(random.get(i)))
                        ? fixed.get(i)
                        : random.get(i))
                .toList();
    }

    private static double width(Interval interval) {
        return interval.hasLimits() ? interval.upper() - interval.lower() : 0;
    }
}
