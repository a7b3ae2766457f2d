package org.merit.stats.mrmc;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Obuchowski-Rockette for one mean, or for the difference of two whatever readers and cases they share. The variance is
 * what the readers' scatter shows, plus the covariance between different readers, which that scatter cannot show:
 * Cov2 of the first + Cov2 of the second - 2 Cov3, truncated at zero. This is the usual test for two methods with the
 * same readers, and Hillis's for readers nested in methods (Stat Med 2014; 33:330). A group of one, such as an
 * algorithm, is fixed: it has no scatter, and all its variance comes from the cases.
 */
final class PairwiseOr implements Inference {
    private final Panel panel;
    private final double[] figures;
    private final CaseCovariance covariance;
    private final Generalize generalize;
    private final boolean dbm;

    private PairwiseOr(Panel panel, CaseCovariance covariance, Generalize generalize, boolean dbm) {
        this.panel = panel;
        figures = panel.figures;
        this.covariance = covariance;
        this.generalize = generalize;
        this.dbm = dbm;
    }

    PairwiseOr(Panel panel, CaseCovariance covariance, Generalize generalize) {
        this(panel, covariance, generalize, false);
    }

    /** With fixed readers DBM does not truncate, and refers to t on the patients less one. */
    static PairwiseOr dbm(Panel panel, CaseCovariance covariance, Generalize generalize) {
        return new PairwiseOr(panel, covariance, generalize, true);
    }

    @Override
    public Answer figure(Group method) {
        int n = method.size();
        Variance variance = variance(
                n == 1 && method.algorithm() ? Generalize.CASES : generalize,
                scatter(List.of(method)),
                n - 1,
                ofMean(method),
                cov2(method),
                List.of(method));
        return new Answer(Interval.untested(method.mean(figures), variance));
    }

    @Override
    public Answer difference(Group first, Group second) {
        double all = covariance.between(first.cells(), second.cells());
        double pairs = (double) first.size() * second.size();
        double same = 0;
        int shared = 0;
        for (int reader : first.readers()) {
            if (first.size() > 1 && second.size() > 1 && second.cellOf(reader) >= 0) {
                same += covariance.between(first.cellOf(reader), second.cellOf(reader));
                shared++;
            }
        }
        double own = ofMean(first) + ofMean(second);
        Variance variance = variance(
                generalize,
                scatter(List.of(first, second)),
                readerDf(first.size(), second.size(), shared),
                Variance.clean(own - 2 * all / pairs, own),
                Variance.clean(cov2(first) + cov2(second) - 2 * (all - same) / (pairs - shared), own),
                List.of(first, second));
        return new Answer(Interval.tested(first.mean(figures) - second.mean(figures), variance, 0));
    }

    @Override
    public Variance readerDifference(int reader, int first, int second) {
        return Variance.of(covariance.ofDifference(first, second), Influences.caseDf(panel, first, second));
    }

    /** The components of the readers' differences from an algorithm, as a table of one method. */
    Components against(Group method, Group algorithm, int patients) {
        int n = method.size();
        double shift = ofMean(algorithm) - 2 * covariance.between(method.cells(), algorithm.cells()) / n;
        return new Components(
                1,
                n,
                patients,
                Double.NaN,
                n == 1 ? Double.NaN : n * scatter(List.of(method)),
                Double.NaN,
                covariance.ofEach(method.cells()) / n + shift,
                0,
                n == 1 ? 0 : cov2(method) + shift,
                0);
    }

    private Variance variance(
            Generalize over, double scatter, double df, double fromCases, double betweenReaders, List<Group> groups) {
        int readers = groups.stream().mapToInt(Group::size).max().orElseThrow();
        return switch (over) {
            case BOTH -> Variance.hillis(scatter, df, betweenReaders);
            case READERS ->
                readers == 1
                        ? Variance.undefined("one reader shows no variance between readers")
                        : Variance.of(scatter, df);
            case CASES ->
                Variance.of(
                        fromCases + (dbm ? 0 : (1 - 1.0 / readers) * Math.max(-betweenReaders, 0)),
                        dbm ? Influences.patientCount(panel) - 1.0 : Influences.caseDf(panel, Panel.cells(groups)));
        };
    }

    private double ofMean(Group group) {
        return covariance.ofSum(group.cells()) / group.size() / group.size();
    }

    private double cov2(Group group) {
        double sum = covariance.ofSum(group.cells());
        int n = group.size();
        return n == 1 ? sum : Variance.clean(sum - covariance.ofEach(group.cells()), sum) / n / (n - 1);
    }

    /** The squared standard error of the first mean less any second, were different readers' figures independent. */
    private double scatter(List<Group> groups) {
        Map<Integer, Double> byReader = new TreeMap<>();
        double sign = 1;
        for (Group group : groups) {
            int n = group.size();
            double mean = group.mean(figures);
            for (int j = 0; n > 1 && j < n; j++) {
                double deviation = (figures[group.cells()[j]] - mean) / Math.sqrt(n * (n - 1.0));
                byReader.merge(group.readers()[j], sign * deviation, Double::sum);
            }
            sign = -1;
        }
        return Variance.clean(byReader.values().stream().mapToDouble(d -> d * d).sum(), 0);
    }

    /** Satterthwaite's for separate readers of equal variance; with any in common, the smaller group's. */
    private static double readerDf(double a, double b, int shared) {
        if (a == 1 || b == 1) {
            return Math.max(a, b) - 1;
        }
        double sum = 1 / a + 1 / b;
        return shared > 0 ? Math.min(a, b) - 1 : sum * sum / (1 / (a * a * (a - 1)) + 1 / (b * b * (b - 1)));
    }
}
