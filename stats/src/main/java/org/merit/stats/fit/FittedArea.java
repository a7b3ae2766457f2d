package org.merit.stats.fit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.merit.stats.figure.FigureOfMerit;
import org.merit.stats.study.Cases;
import org.merit.stats.study.Reading;

/** The area under a fitted ROC curve. */
public record FittedArea(CurveModel model) implements FigureOfMerit {
    /**
     * The jackknife takes time in proportion to the square of the number of categories. Beyond this many, it measures
     * each patient's effect on a fit to pooled categories; the estimate itself always uses them all.
     */
    private static final int JACKKNIFE_CATEGORIES = 150;
    /** With no more than this, one case can open a new maximum, and a search from every start costs little. */
    private static final int FEW_CATEGORIES = 24;
    /** Leaving out one patient does not lift a maximum that is this far below the best in log-likelihood. */
    private static final double CONTENDING = 10;

    @Override
    public String name() {
        return model.name().toLowerCase(Locale.ROOT) + "_auc";
    }

    @Override
    public String title() {
        return model.title() + " AUC";
    }

    @Override
    public double value(Reading reading) {
        return model.fit(reading).area();
    }

    /** Refits once for all the patients whose cases have the same truths and categories. */
    @Override
    public double[] leftOut(Reading reading) {
        Cases cases = reading.cases();
        Categories runs = Categories.of(reading).runs();
        Categories categories = runs.pooled(JACKKNIFE_CATEGORIES);
        int[] casesByLesions = CurveModel.casesByLesions(reading);
        List<Likelihood.Maximum> maxima = categories.innerPoints() == 0
                ? List.of()
                : new Likelihood(model.family(casesByLesions), categories).maxima();
        List<List<Rated>> patients = Stream.<List<Rated>>generate(ArrayList::new)
                .limit(cases.patientCount())
                .toList();
        for (int k = 0; k < cases.size(); k++) {
            if (reading.read(k)) {
                int lesions = cases.all().get(k).lesions().size();
                patients.get(cases.patient(k)).add(new Rated(lesions, categories.holding(reading.rating(k))));
            }
        }
        double value = value(reading);
        double shift =
                categories.size() < runs.size() ? value - refit(categories, casesByLesions, maxima, List.of()) : 0;
        Map<List<Rated>, Double> areas = new HashMap<>(Map.of(List.of(), value));
        return patients.stream()
                .mapToDouble(own ->
                        areas.computeIfAbsent(own, key -> shift + refit(categories, casesByLesions, maxima, key)))
                .toArray();
    }

    private double refit(Categories all, int[] casesByLesions, List<Likelihood.Maximum> maxima, List<Rated> dropped) {
        int[] lesions = casesByLesions.clone();
        Categories fewer = all;
        for (Rated one : dropped) {
            lesions[one.lesions()]--;
            fewer = fewer.without(Math.min(1, one.lesions()), one.category());
        }
        int[] kept =
                Arrays.stream(fewer.openings()).map(category -> category - 1).toArray();
        Categories left = fewer.withoutEmpty();
        if (left.innerPoints() == 0) {
            return left.limit().area();
        }
        Stream<Likelihood.Maximum> found;
        if (left.size() <= FEW_CATEGORIES || maxima.isEmpty()) {
            found = new Likelihood(model.family(lesions), left.runs()).maxima().stream();
        } else {
            Likelihood likelihood = new Likelihood(model.family(lesions), left);
            found = maxima.stream()
                    .filter(maximum -> maximum.logLikelihood() > maxima.get(0).logLikelihood() - CONTENDING)
                    .map(maximum -> likelihood.climb(maximum, kept));
        }
        return found.max(Comparator.comparingDouble(Likelihood.Maximum::logLikelihood))
                .map(best -> best.curve().area())
                .orElse(Double.NaN);
    }

    private record Rated(int lesions, int category) {}
}
