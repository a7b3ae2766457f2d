package org.merit.workflow.harmonize;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.merit.core.Numbers;
import org.merit.io.features.FeatureTables;
import org.merit.io.features.SavedComBat;
import org.merit.io.table.Column;
import org.merit.stats.harmonize.BatchEffect;
import org.merit.stats.harmonize.ComBatOptions;
import org.merit.stats.harmonize.Covariate;
import org.merit.stats.harmonize.FeatureFit;
import org.merit.stats.harmonize.Term;
import org.merit.workflow.comparison.Prose;

/** What ComBat did, in sentences, and what makes it doubtful. */
record HarmonyWords(Effects effects, SavedComBat saved, boolean fittedHere) {
    private static final int SMALL_BATCH = 10;

    /** A p-value that thousands of features hardly reach by chance. */
    private static final double CLEAR = 1e-4;

    List<String> answer() {
        List<String> answer = new ArrayList<>();
        List<String> covariates = saved.model().terms().stream().map(Term::name).toList();
        String reference = saved.model().options().reference();
        int batches = effects.design().names().size();
        answer.add((fittedHere ? "ComBat" : "The saved model") + " harmonised " + Prose.count(changed(), "feature")
                + " of " + Prose.count(effects.table().size(), "sample") + " in " + batches
                + (batches == 1 ? " batch" : " batches")
                + (reference == null ? "" : ", towards the batch '" + reference + "'")
                + (covariates.isEmpty() ? "." : ", keeping the effect of " + Prose.list(covariates) + "."));
        if (effects.measurable()) {
            answer.add("The batches explained " + percent(Effects.median(effects.before(), BatchEffect::share))
                    + " of the median feature's variance, and now explain "
                    + percent(Effects.median(effects.after(), BatchEffect::share)) + "."
                    + (effects.independent() ? tests() : "")
                    + (fittedHere
                            ? " These figures flatter the result, since the model was fitted on the same samples."
                            : ""));
        }
        List<String> others =
                effects.table().others().stream().map(Column::heading).toList();
        answer.add("Passed on as they are: " + Prose.some(others) + "."
                + (saved.dropped().isEmpty()
                        ? ""
                        : " Left out by the screen: "
                                + Prose.count(saved.dropped().size(), "feature") + "."));
        return answer;
    }

    private String tests() {
        return " Chance alone gives " + percent(Effects.median(effects.before(), BatchEffect::chance))
                + " on average. The batches' means differed (p < 0.05) in "
                + Prose.count(Effects.significant(effects.before()), "feature") + ", and now do in "
                + Effects.significant(effects.after()) + ".";
    }

    List<String> warnings() {
        List<String> warnings = new ArrayList<>();
        List<String> unchanged = saved.model().features().stream()
                .filter(fit -> fit.unchanged() != null)
                .map(fit -> fit.name() + " (" + fit.unchanged() + ")")
                .toList();
        if (!unchanged.isEmpty()) {
            warnings.add("Not harmonised, and left in the table as they were: " + Prose.some(unchanged) + ".");
        }
        warnings.addAll(fittedHere ? aboutTheFit() : aboutTheColumns());
        saved.model().terms().stream()
                .filter(term -> FeatureTables.isNamedLikeAnOutcome(term.name()))
                .forEach(term -> warnings.add("The features now hold information from '" + term.name()
                        + "'. Do not use them to predict it."));
        if (!effects.independent()) {
            warnings.add(
                    "Some patients have several rows, so there are no p-values. Every row counts alike in the fit.");
        }
        List<String> remaining = IntStream.range(0, effects.after().size())
                .filter(j -> effects.after().get(j).p() < CLEAR
                        && saved.model().features().get(j).unchanged() == null)
                .mapToObj(effects.table().names()::get)
                .toList();
        if (!remaining.isEmpty()) {
            warnings.add("The batches still differ clearly in " + Prose.some(remaining) + ". "
                    + (fittedHere
                            ? "The prior drew their corrections towards the other features'; --prior none does not."
                            : "These samples may be unlike those that the model was fitted on."));
        }
        return warnings;
    }

    private List<String> aboutTheFit() {
        List<String> warnings = new ArrayList<>();
        if (changed() == 1 && saved.model().options().prior() != ComBatOptions.Prior.NONE) {
            warnings.add("A single feature has no others to borrow from, so each batch's own estimates were used.");
        }
        List<String> small = effects.design().names().stream()
                .filter(batch -> effects.samples(batch) < SMALL_BATCH)
                .map(batch -> batch + " (" + effects.samples(batch) + ")")
                .toList();
        if (!small.isEmpty()) {
            warnings.add("In a batch of under " + SMALL_BATCH + " samples, ComBat also removes much of what really"
                    + " sets its patients apart: " + Prose.some(small) + ".");
        }
        for (Covariate covariate : effects.design().covariates()) {
            if (covariate instanceof Covariate.Categorical categorical) {
                List<String> single = categorical.values().stream()
                        .distinct()
                        .filter(value -> Collections.frequency(categorical.values(), value) == 1)
                        .toList();
                if (!single.isEmpty()) {
                    warnings.add("In '" + covariate.name() + "', a category has only one sample: " + Prose.some(single)
                            + ". Check its spelling, or merge it with another.");
                }
            }
        }
        if (effects.table().labels().orElse(List.of()).stream().distinct().count() > 1
                && !effects.independent()
                && saved.model().terms().stream().noneMatch(term -> term.name().equalsIgnoreCase("label"))) {
            warnings.add(
                    "All labels got the same correction. If they are different tissues, harmonise each by itself.");
        }
        return warnings;
    }

    private List<String> aboutTheColumns() {
        List<String> unknown = FeatureTables.byDefault(effects.table().others()).stream()
                .map(Column::heading)
                .filter(heading -> FeatureTables.isTag(heading)
                        || saved.model().features().stream()
                                .map(FeatureFit::name)
                                .noneMatch(FeatureTables::isTag))
                .filter(heading -> !heading.equalsIgnoreCase(saved.batchColumn())
                        && saved.model().terms().stream()
                                .noneMatch(term -> term.name().equalsIgnoreCase(heading)))
                .toList();
        return unknown.isEmpty()
                ? List.of()
                : List.of("Not in the model, and so not harmonised: " + Prose.some(unknown) + ".");
    }

    private long changed() {
        return saved.model().features().stream()
                .filter(fit -> fit.unchanged() == null)
                .count();
    }

    private static String percent(double share) {
        return Numbers.decimals(100 * share, 1) + "%";
    }
}
