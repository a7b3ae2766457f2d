package org.merit.stats.mrmc;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Spelling;
import org.merit.core.Workers;
import org.merit.stats.figure.FigureOfMerit;
import org.merit.stats.mrmc.MrmcResult.Difference;
import org.merit.stats.mrmc.MrmcResult.MethodFigure;
import org.merit.stats.mrmc.MrmcResult.ReaderDifference;
import org.merit.stats.mrmc.MrmcResult.ReaderFigure;
import org.merit.stats.study.ReaderStudy;

/** Compares methods by their readers' figures of merit, in any design, with the patient as the sampling unit. */
public final class Mrmc {
    private final Panel panel;
    private final Plan plan;
    private final MrmcOptions options;
    private final CaseCovariance covariance;
    private final PairwiseOr pairwise;
    private final @Nullable Components components;
    private final Inference inference;
    private final List<Difference> differences = new ArrayList<>();
    private final List<ReaderDifference> readerDifferences = new ArrayList<>();

    private Mrmc(Panel panel, MrmcOptions options, Workers workers) {
        this.panel = panel;
        this.options = options;
        plan = Plan.of(panel, options);
        covariance = switch (plan.covariance()) {
            case JACKKNIFE -> Influences.jackknife(panel, workers);
            case DELONG -> Influences.delong(panel, workers);
            case UNBIASED -> new PsiProducts(panel, workers);
        };
        pairwise = new PairwiseOr(panel, covariance, plan.generalize());
        components = panel.complete() ? PooledOr.components(panel, covariance) : null;
        Estimator estimator = plan.estimator();
        inference = switch (estimator) {
            case OR_PAIRWISE -> pairwise;
            case OR, DBM ->
                new PooledOr(
                        panel,
                        covariance,
                        Objects.requireNonNull(components),
                        plan.generalize(),
                        estimator == Estimator.DBM);
            case USTAT, USTAT_BIASED ->
                new Gallas(
                        panel,
                        covariance instanceof PsiProducts known ? known : new PsiProducts(panel, workers),
                        pairwise,
                        estimator == Estimator.USTAT_BIASED);
        };
    }

    /**
     * Degenerate data give NaN with a reason, and no exception.
     *
     * @throws InputException if the options do not suit the study
     */
    public static MrmcResult analyze(ReaderStudy study, FigureOfMerit figure, MrmcOptions options, Workers workers) {
        Panel panel = new Panel(study, figure, options.algorithm(), workers);
        checkReference(panel, options);
        return new Mrmc(panel, options, workers).result();
    }

    private MrmcResult result() {
        List<Group> methods = panel.methods;
        List<MethodFigure> figures = new ArrayList<>();
        for (Group group : groups(panel)) {
            Inference.Answer answer = (group.algorithm() ? pairwise : inference).figure(group);
            figures.add(new MethodFigure(
                    group.label(), group.algorithm(), group.size(), answer.interval(), answer.uStatistic()));
        }
        for (int a = 0; a < methods.size(); a++) {
            for (int b = a + 1; b < methods.size(); b++) {
                compare(methods.get(a), methods.get(b), inference);
            }
        }
        GlobalTest test = differences.isEmpty()
                ? GlobalTest.none("there is only one method")
                : inference.test(differences.stream().map(Difference::interval).toList());
        methods.forEach(method -> panel.rivalsOf(method).forEach(rival -> compare(method, rival, pairwise)));
        List<ReaderFigure> readers = readerFigures();
        return new MrmcResult(
                plan.design(),
                plan.estimator(),
                plan.covariance(),
                plan.generalize(),
                plan.reason(),
                List.copyOf(figures),
                List.copyOf(differences),
                readers,
                List.copyOf(readerDifferences),
                test,
                components,
                Stream.concat(
                                Notes.of(panel, plan, figures, differences, readers).stream(),
                                inference instanceof PooledOr
                                        ? Pooling.doubt(panel, inference, pairwise).stream()
                                        : Stream.empty())
                        .toList());
    }

    private void compare(Group first, Group second, Inference by) {
        Inference.Answer answer = by.difference(first, second);
        differences.add(new Difference(
                first.label(),
                second.label(),
                answer.interval(),
                marginTest(first, second, answer.interval()),
                answer.uStatistic(),
                second.algorithm() ? pairwise.against(first, second, Influences.patientCount(panel)) : null));
        for (int reader : first.readers()) {
            int a = first.cellOf(reader);
            int b = second.algorithm() ? second.cells()[0] : second.cellOf(reader);
            if (b >= 0) {
                Interval interval =
                        Interval.tested(panel.figures[a] - panel.figures[b], by.readerDifference(reader, a, b), 0);
                readerDifferences.add(new ReaderDifference(panel.readerOf(a), first.label(), second.label(), interval));
            }
        }
    }

    private List<ReaderFigure> readerFigures() {
        return IntStream.range(0, panel.figures.length)
                .filter(panel::isRead)
                .mapToObj(cell -> new ReaderFigure(
                        panel.methodOf(cell),
                        panel.readerOf(cell),
                        Interval.untested(
                                panel.figures[cell],
                                Variance.of(covariance.ofSum(cell), Influences.caseDf(panel, cell)))))
                .toList();
    }

    private @Nullable MarginTest marginTest(Group first, Group second, Interval difference) {
        Margin margin = options.margin();
        if (margin == null) {
            return null;
        }
        boolean higher = panel.figure.higherIsBetter();
        if (isReference(panel, options, second)) {
            return MarginTest.of(first.label(), second.label(), margin.size(), difference, higher);
        }
        return isReference(panel, options, first)
                ? MarginTest.of(second.label(), first.label(), margin.size(), difference, !higher)
                : null;
    }

    /** An algorithm also answers to the name it was given by, and to that of a method which only it used. */
    private static boolean isReference(Panel panel, MrmcOptions options, Group group) {
        String name = Objects.requireNonNull(options.margin()).reference();
        return group.label().equals(name)
                || (group.algorithm()
                        && panel.methods.stream()
                                .noneMatch(method -> method.label().equals(name))
                        && (name.equals(options.algorithm()) || name.equals(panel.methodOf(group.cells()[0]))));
    }

    private static void checkReference(Panel panel, MrmcOptions options) {
        Margin margin = options.margin();
        if (margin == null) {
            return;
        }
        List<Group> groups = groups(panel);
        if (groups.size() < 2) {
            throw new InputException("A margin needs two methods to compare, or readers and an algorithm, but there is"
                    + " only the method '" + groups.get(0).label() + "'.");
        }
        if (groups.stream().noneMatch(group -> isReference(panel, options, group))) {
            throw new InputException("The reference '" + margin.reference() + "' is not a method of the study. "
                    + Spelling.suggestion(
                            margin.reference(),
                            groups.stream().map(Group::label).toList()));
        }
    }

    private static List<Group> groups(Panel panel) {
        return Stream.concat(panel.methods.stream(), panel.algorithms.stream()).toList();
    }
}
