package org.merit.stats.mrmc;

import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.merit.core.Numbers;

/**
 * The U-statistic variance of the AUC in any design, with readers and cases random. A method's AUC is the mean of psi
 * over all its readers' pairs of cases. The degrees of freedom are those of iMRMC.
 */
final class Gallas implements Inference {
    private final Panel panel;
    private final PsiProducts products;
    private final Inference singleReaders;
    private final boolean biased;

    Gallas(Panel panel, PsiProducts products, Inference singleReaders, boolean biased) {
        this.panel = panel;
        this.products = products;
        this.singleReaders = singleReaders;
        this.biased = biased;
    }

    @Override
    public Answer figure(Group method) {
        Moments own = new Moments(products, method, method);
        return answer(auc(method), 0.5, List.of(own), part -> part.applyAsDouble(own));
    }

    @Override
    public Answer difference(Group first, Group second) {
        Moments a = new Moments(products, first, first);
        Moments b = new Moments(products, second, second);
        Moments ab = new Moments(products, first, second);
        return answer(
                auc(first) - auc(second),
                0,
                List.of(a, b),
                part -> part.applyAsDouble(a) + part.applyAsDouble(b) - 2 * part.applyAsDouble(ab));
    }

    @Override
    public Variance readerDifference(int reader, int first, int second) {
        return singleReaders.readerDifference(reader, first, second);
    }

    private double auc(Group method) {
        double wins = 0;
        double pairs = 0;
        for (int cell : method.cells()) {
            double count = products.count(cell, cell, 0);
            wins += count * panel.figures[cell];
            pairs += count;
        }
        return wins / pairs;
    }

    /** Here {@code combined} turns a covariance of two methods into the variance of the estimate. */
    private Answer answer(
            double estimate, double against, List<Moments> own, ToDoubleFunction<ToDoubleFunction<Moments>> combined) {
        double unbiased = PsiProducts.withoutRounding(combined.applyAsDouble(Moments::covariance));
        double mle = PsiProducts.withoutRounding(combined.applyAsDouble(Moments::biasedCovariance));
        double value = biased ? mle : unbiased;
        double spread = 0;
        double fewest = Double.POSITIVE_INFINITY;
        for (int source : Moments.SOURCES) {
            double part = combined.applyAsDouble(moments -> moments.part(source));
            double freedom =
                    own.stream().mapToDouble(m -> m.freedom(source)).min().orElseThrow();
            spread += part * part / (freedom * freedom * freedom);
            fewest = Math.min(fewest, freedom);
        }
        double df = value > 0 ? Math.max(value * value / spread, fewest) : Double.NaN;
        List<Integer> classes = own.size() == 1 ? IntStream.range(0, 8).boxed().toList() : List.of();
        UStatistic parts = new UStatistic(
                unbiased,
                mle,
                df,
                classes.stream().map(own.get(0)::mean).toList(),
                classes.stream().map(own.get(0)::coefficient).toList());
        return new Answer(Interval.tested(estimate, variance(value, df, mle), against), parts);
    }

    private static Variance variance(double value, double df, double mle) {
        if (value < 0) {
            return new Variance(
                    value,
                    Double.NaN,
                    "the U-statistic variance is negative (" + Numbers.rounded(value, 3) + "), as an unbiased estimate"
                            + " can be with few readers or cases; use --estimator or-pairwise"
                            + (mle > 0
                                    ? ", or --estimator ustat-biased for the biased variance, "
                                            + Numbers.rounded(mle, 3)
                                    : ""));
        }
        if (value > 0 && !(df >= 1)) {
            return Variance.undefined("one reader or case gives nearly all of the pairs, which leaves the U-statistic"
                    + " no degrees of freedom; use --estimator or-pairwise");
        }
        return Variance.of(value, df > 50 ? Variance.KNOWN : Math.floor(df));
    }
}
