package org.merit.workflow.accuracy;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.io.measurement.Measurements;
import org.merit.stats.Estimate;
import org.merit.stats.accuracy.BiasProfile;
import org.merit.stats.accuracy.Comparison;
import org.merit.stats.accuracy.ErrorParts;
import org.merit.stats.accuracy.Figure;
import org.merit.stats.accuracy.Icc;
import org.merit.stats.accuracy.IndividualEquivalence;
import org.merit.stats.accuracy.Linearity;
import org.merit.stats.accuracy.LogPrecision;
import org.merit.stats.accuracy.Repeats;
import org.merit.stats.accuracy.Reproducibility;
import org.merit.stats.concordance.BlandAltman;
import org.merit.stats.concordance.Concordance;
import org.merit.stats.concordance.Deming;
import org.merit.stats.concordance.Line;
import org.merit.stats.concordance.Pairs;
import org.merit.stats.concordance.PassingBablok;
import org.merit.stats.concordance.Wilcoxon;

/** Every figure that a table of measurements allows. */
final class AccuracyAnalysis {
    /** With more methods, differences are taken from the reference only. */
    static final int MOST_IN_ALL_PAIRS = 12;

    final Measurements table;
    final AccuracyOptions options;
    final List<MethodSample> samples;
    final MethodSample reference;
    final List<MethodSample> others;
    /** Of single methods. */
    final List<Value> figures = new ArrayList<>();
    /** Of each other method against the reference. */
    final List<Value> agreement = new ArrayList<>();
    /** Between the figures of two methods. */
    final List<Value> differences = new ArrayList<>();

    AccuracyAnalysis(Measurements table, AccuracyOptions options) {
        this.table = table;
        this.options = options;
        samples = IntStream.range(0, table.methods().size())
                .mapToObj(i -> MethodSample.of(table, i))
                .toList();
        String name = Objects.requireNonNullElse(
                options.against().reference(), table.methods().get(0));
        reference = samples.get(table.methods().indexOf(name));
        others = samples.stream().filter(one -> !one.name().equals(name)).toList();
    }

    boolean hasTruth() {
        return !reference.known().isEmpty();
    }

    boolean hasRepeats() {
        return samples.stream().anyMatch(AccuracyAnalysis::isRepeated);
    }

    static boolean isRepeated(MethodSample sample) {
        return sample.repeats().stream().anyMatch(cell -> cell.count() > 1);
    }

    boolean hasConditions() {
        return table.conditions().size() > 1;
    }

    /** The figures that can be compared between methods. */
    List<Figure> comparable() {
        boolean repeated = hasRepeats();
        return Stream.of(Figure.values())
                .filter(figure -> MethodSample.needsTruth(figure) ? hasTruth() : repeated)
                .toList();
    }

    double[] edges() {
        return options.bins().isEmpty()
                ? BiasProfile.edges(reference.known())
                : options.bins().stream().mapToDouble(edge -> edge).toArray();
    }

    void compute(Workers workers, Progress progress) {
        progress.update("Figures", 0);
        workers.map(samples.size(), i -> figures(samples.get(i))).forEach(figures::addAll);
        progress.update("Agreement", 0.2);
        workers.map(others.size(), i -> agreement(others.get(i))).forEach(agreement::addAll);
        progress.update("Differences", 0.8);
        List<List<MethodSample>> pairs = new ArrayList<>();
        others.forEach(other -> pairs.add(List.of(other, reference)));
        for (int i = 0; i < others.size() && samples.size() <= MOST_IN_ALL_PAIRS; i++) {
            for (MethodSample later : others.subList(i + 1, others.size())) {
                pairs.add(List.of(later, others.get(i)));
            }
        }
        for (Figure figure : comparable()) {
            differences.addAll(workers.map(
                    pairs.size(),
                    i -> difference(figure, pairs.get(i).get(0), pairs.get(i).get(1))));
        }
    }

    static Comparison comparison(Figure figure, MethodSample first, MethodSample second) {
        return new Comparison(figure, first.basis(figure), second.basis(figure));
    }

    private static Value difference(Figure figure, MethodSample first, MethodSample second) {
        Estimate estimate = comparison(figure, first, second).difference();
        return new Value(Term.of(figure), first.name(), second.name(), estimate, estimate.p(), Double.NaN);
    }

    private List<Value> figures(MethodSample sample) {
        Value.Sink sink = new Value.Sink(sample.name(), "");
        comparable().forEach(figure -> sink.add(Term.of(figure), figure.estimate(sample.basis(figure))));
        if (hasTruth()) {
            ErrorParts parts = ErrorParts.of(sample.known());
            sink.add(Term.SQUARED_BIAS, parts.meanSquaredBias());
            sink.add(Term.MEAN_VARIANCE, parts.meanVariance());
            Linearity line = Linearity.of(sample.known());
            sink.add(Term.SLOPE, line.slope());
            sink.add(Term.INTERCEPT, line.intercept());
            sink.add(Term.RESIDUAL_SD, line.residualSd(), line.slope().patients());
            sink.tested(Term.QUADRATIC, line.quadratic(), line.quadraticP());
        }
        if (isRepeated(sample)) {
            LogPrecision log = LogPrecision.of(sample.cells());
            sink.add(Term.WSD_LOG, log.wsd());
            sink.add(Term.WCV_LOGNORMAL, log.wcv());
            sink.add(Term.FALL, log.lowerLimit());
            sink.add(Term.RISE, log.upperLimit());
            Stream.of(Icc.values()).forEach(form -> sink.add(Term.of(form), form.estimate(sample.cells())));
        }
        if (hasConditions()) {
            sink.add(
                    Term.RDC,
                    Reproducibility.of(IntStream.range(0, sample.conditions())
                            .mapToObj(sample::under)
                            .toList()));
        }
        return sink.values();
    }

    private List<Value> agreement(MethodSample sample) {
        Value.Sink sink = new Value.Sink(sample.name(), reference.name());
        Pairs pairs = sample.against(reference);
        BlandAltman limits = BlandAltman.of(pairs);
        sink.tested(
                Term.MEAN_DIFFERENCE,
                limits.meanDifference(),
                limits.meanDifference().p());
        sink.add(Term.SD_DIFFERENCE, limits.sd(), pairs.patients());
        sink.add(Term.LOWER_LIMIT, limits.lowerLimit());
        sink.add(Term.UPPER_LIMIT, limits.upperLimit());
        sink.add(Term.CCC, Concordance.of(pairs));
        Line deming = Deming.of(pairs, options.errorRatio());
        sink.add(Term.DEMING_SLOPE, deming.slope());
        sink.add(Term.DEMING_INTERCEPT, deming.intercept());
        Line robust = PassingBablok.of(pairs);
        sink.add(Term.BABLOK_SLOPE, robust.slope());
        sink.add(Term.BABLOK_INTERCEPT, robust.intercept());
        Wilcoxon ranks = Wilcoxon.of(pairs);
        sink.tested(Term.WILCOXON, ranks.shift(), ranks.p());
        sink.add(Term.WILCOXON_STATISTIC, ranks.statistic(), ranks.patients());
        if (hasTruth()) {
            Wilcoxon errors = Wilcoxon.of(Pairs.of(
                    sample.known().stream().map(Repeats::patient).toList(),
                    squaredErrors(reference),
                    squaredErrors(sample)));
            sink.tested(Term.WILCOXON_MSE, errors.shift(), errors.p());
        }
        if (isRepeated(reference)) {
            IndividualEquivalence found = IndividualEquivalence.of(sample.repeats(), reference.repeats());
            sink.tested(
                    Term.INDIVIDUAL_EQUIVALENCE, found.index(), found.index().p());
            sink.add(Term.TEST_VS_REFERENCE, found.testVsReference());
            sink.add(Term.REFERENCE_VS_ITSELF, found.referenceVsItself());
            sink.add(Term.PAIR_RDC, Reproducibility.of(List.of(reference.repeats(), sample.repeats())));
        }
        return sink.values();
    }

    private static double[] squaredErrors(MethodSample sample) {
        return sample.known().stream().mapToDouble(Repeats::meanSquaredError).toArray();
    }
}
