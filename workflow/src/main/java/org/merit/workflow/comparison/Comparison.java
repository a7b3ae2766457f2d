package org.merit.workflow.comparison;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.merit.stats.Holm;
import org.merit.stats.figure.FigureOfMerit;
import org.merit.stats.mrmc.Interval;
import org.merit.stats.mrmc.MrmcResult;

/**
 * Methods compared by one figure.
 *
 * @param name as in tables, such as {@code auc}
 * @param title as in a sentence, such as "AUC"
 */
public record Comparison(
        String name,
        String title,
        boolean higherIsBetter,
        List<MrmcResult.MethodFigure> figures,
        List<Contrast> contrasts,
        ReferenceChoice choice) {
    public Comparison {
        figures = List.copyOf(figures);
        contrasts = List.copyOf(contrasts);
    }

    public static Comparison of(FigureOfMerit figure, MrmcResult result, ReferenceChoice choice) {
        return of(
                figure.name(), figure.title(), figure.higherIsBetter(), result.figures(), result.differences(), choice);
    }

    /** Puts the pairs with the reference first, and in each of them the reference second. */
    public static Comparison of(
            String name,
            String title,
            boolean higherIsBetter,
            List<MrmcResult.MethodFigure> figures,
            List<MrmcResult.Difference> differences,
            ReferenceChoice choice) {
        double[] adjusted = Holm.adjust(
                differences.stream().mapToDouble(pair -> pair.interval().p()).toArray());
        List<Contrast> contrasts = new ArrayList<>();
        for (int i = 0; i < adjusted.length; i++) {
            MrmcResult.Difference pair = differences.get(i);
            contrasts.add(
                    pair.first().equals(choice.reference())
                            ? new Contrast(
                                    pair.second(),
                                    pair.first(),
                                    Contrast.reversed(pair.interval()),
                                    adjusted[i],
                                    pair.margin())
                            : new Contrast(pair.first(), pair.second(), pair.interval(), adjusted[i], pair.margin()));
        }
        contrasts.sort(Comparator.comparing(contrast -> !contrast.second().equals(choice.reference())));
        return new Comparison(name, title, higherIsBetter, figures, contrasts, choice);
    }

    /** For an area between 0 and 1: the methods' own intervals {@linkplain Interval#onLogitScale on the logit scale}. */
    public Comparison onLogitScale() {
        List<MrmcResult.MethodFigure> within = figures.stream()
                .map(one -> new MrmcResult.MethodFigure(
                        one.method(),
                        one.algorithm(),
                        one.readers(),
                        one.interval().onLogitScale(),
                        one.uStatistic()))
                .toList();
        return new Comparison(name, title, higherIsBetter, within, contrasts, choice);
    }

    /** The pairs with the reference, or all of them if there is none. */
    public List<Contrast> leading() {
        return contrasts.stream()
                .filter(contrast ->
                        choice.reference() == null || contrast.second().equals(choice.reference()))
                .toList();
    }

    /** The loss that the margin allows, as a difference from the reference; for equivalence the gain too. */
    public List<Double> marginLines() {
        Double margin = choice.margin();
        if (margin == null) {
            return List.of();
        }
        return choice.equivalence() ? List.of(-margin, margin) : List.of(higherIsBetter ? -margin : margin);
    }
}
