package org.merit.stats.mrmc;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Obuchowski-Rockette on a complete table of methods by readers, with one error term for all differences; or DBM, which
 * is the same with the jackknife unless readers are fixed.
 */
final class PooledOr implements Inference {
    private final Panel panel;
    private final CaseCovariance covariance;
    private final Components parts;
    private final Inference single;
    private final Generalize generalize;
    private final boolean dbm;
    private final Map<Integer, Variance> byReader = new HashMap<>();

    PooledOr(Panel panel, CaseCovariance covariance, Components parts, Generalize generalize, boolean dbm) {
        this.panel = panel;
        this.covariance = covariance;
        this.parts = parts;
        this.generalize = generalize;
        this.dbm = dbm;
        single = dbm ? PairwiseOr.dbm(panel, covariance, generalize) : new PairwiseOr(panel, covariance, generalize);
    }

    static Components components(Panel panel, CaseCovariance covariance) {
        List<Group> methods = panel.methods;
        int[] readers = methods.get(0).readers();
        int[] cells = Panel.cells(methods);
        double mean = methods.stream().mapToDouble(m -> m.mean(panel.figures)).sum() / methods.size();
        double[] methodEffects = new double[methods.size()];
        double squaresT = 0;
        double withinMethods = 0;
        for (int i = 0; i < methods.size(); i++) {
            methodEffects[i] = methods.get(i).mean(panel.figures) - mean;
            squaresT += readers.length * methodEffects[i] * methodEffects[i];
            withinMethods += covariance.ofSum(methods.get(i).cells());
        }
        double squaresR = 0;
        double squaresTR = 0;
        double withinReaders = 0;
        for (int reader : readers) {
            int[] column = column(panel, reader);
            double readerMean =
                    Arrays.stream(column).mapToDouble(c -> panel.figures[c]).sum() / column.length;
            squaresR += column.length * (readerMean - mean) * (readerMean - mean);
            for (int i = 0; i < column.length; i++) {
                squaresTR += Math.pow(panel.figures[column[i]] - readerMean - methodEffects[i], 2);
            }
            withinReaders += covariance.ofSum(column);
        }
        double each = covariance.ofEach(cells);
        double all = covariance.ofSum(cells);
        double dfT = methods.size() - 1;
        double dfR = readers.length - 1;
        return new Components(
                methods.size(),
                readers.length,
                Influences.patientCount(panel),
                Variance.clean(squaresT, 0) / dfT,
                Variance.clean(squaresR, 0) / dfR,
                Variance.clean(squaresTR, 0) / (dfT * dfR),
                each / cells.length,
                average(withinReaders - each, cells.length * dfT, each),
                average(withinMethods - each, cells.length * dfR, each),
                average(all - withinMethods - withinReaders + each, cells.length * dfT * dfR, each));
    }

    private static double average(double sum, double count, double scale) {
        return count == 0 ? 0 : Variance.clean(sum, scale) / count;
    }

    private static int[] column(Panel panel, int reader) {
        return panel.methods.stream().mapToInt(method -> method.cellOf(reader)).toArray();
    }

    @Override
    public Answer figure(Group method) {
        return single.figure(method);
    }

    @Override
    public Answer difference(Group first, Group second) {
        double estimate = first.mean(panel.figures) - second.mean(panel.figures);
        return new Answer(Interval.tested(estimate, error().times(2.0 / parts.readers()), 0));
    }

    /** Twice this reader's Var - Cov1 over all methods; for DBM, from the two methods alone. */
    @Override
    public Variance readerDifference(int reader, int first, int second) {
        if (dbm) {
            return Variance.of(covariance.ofDifference(first, second), parts.patients() - 1.0);
        }
        return byReader.computeIfAbsent(reader, key -> {
            int[] column = column(panel, key);
            double each = covariance.ofEach(column);
            double contrasts = Variance.clean(each - covariance.ofSum(column) / column.length, each);
            return Variance.of(2 * contrasts / (column.length - 1), Influences.caseDf(panel, column));
        });
    }

    @Override
    public GlobalTest test(List<Interval> differences) {
        return GlobalTest.of(parts.msT(), parts.methods() - 1, error());
    }

    private Variance error() {
        int readers = parts.readers();
        double dfT = parts.methods() - 1;
        double shared = Variance.clean(parts.cov2() - parts.cov3(), parts.var());
        double fixed = parts.var() - parts.cov1() + (readers - 1) * (dbm ? shared : Math.max(shared, 0));
        return switch (generalize) {
            case BOTH -> Variance.hillis(parts.msTR(), dfT * (readers - 1), readers * shared);
            case READERS -> Variance.of(parts.msTR(), dfT * (readers - 1));
            case CASES ->
                Variance.of(
                        Variance.clean(fixed, parts.var()),
                        dbm ? dfT * (parts.patients() - 1) : Influences.caseDf(panel, Panel.cells(panel.methods)));
        };
    }
}
