package org.merit.trial.result;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.merit.core.result.Table;
import org.merit.stats.Estimate;
import org.merit.stats.Verdict;
import org.merit.stats.accuracy.BiasProfile;
import org.merit.stats.accuracy.Figure;
import org.merit.stats.accuracy.Repeats;
import org.merit.trial.analysis.Analysis;
import org.merit.trial.analysis.Difference;
import org.merit.trial.analysis.FeatureAccuracy;
import org.merit.trial.analysis.RegionAccuracy;
import org.merit.trial.analysis.Stratum;
import org.merit.trial.analysis.Yardstick;
import org.merit.trial.method.Recipe;
import org.merit.trial.study.Arm;
import org.merit.trial.study.Quantity;
import org.merit.trial.study.RadiomicsTask;

/** The complete, tidy tables of statistics. */
final class FigureTables {
    private final Analysis analysis;
    private final List<Stratum> strata;
    private final List<Arm> arms;

    FigureTables(Analysis analysis) {
        this.analysis = analysis;
        this.strata =
                Stream.concat(Stream.of(Stratum.ALL), analysis.bands().stream()).toList();
        this.arms = analysis.study().arms();
    }

    Table figures() {
        Table.Builder table = Table.withColumns(
                "task",
                "measure",
                "segmentation",
                "stratum",
                "method",
                "dose",
                "true_counts",
                "figure",
                "estimate",
                "se",
                "lower",
                "upper",
                "patients",
                "note");
        forEach((yardstick, stratum) -> arms.stream()
                .filter(arm -> has(analysis, arm, yardstick))
                .forEach(arm -> addFigure(table, Heading.of(yardstick, stratum), arm, yardstick.figure(arm, stratum))));
        forEachFeature((feature, figure) ->
                arms.forEach(arm -> addFigure(table, heading(feature, figure), arm, feature.figure(figure, arm))));
        new EstimatorReport(analysis)
                .rows()
                .forEach(row -> addFigure(
                        table,
                        new Heading(row.task(), row.measure(), null, row.stratum(), row.figure()),
                        row.arm(),
                        row.estimate()));
        return table.build();
    }

    /** An estimator has no figures of images, and few quantities. */
    static boolean has(Analysis analysis, Arm arm, Yardstick yardstick) {
        Recipe method = analysis.study().method(arm);
        return method.makesImage()
                || yardstick
                        .measured()
                        .filter(quantity -> quantity.isGivenBy(method))
                        .isPresent();
    }

    /** Lesions' sizes do not divide regions. */
    static boolean divides(Stratum stratum, Yardstick yardstick) {
        return stratum.equals(Stratum.ALL) || !(yardstick instanceof RegionAccuracy);
    }

    static String stratumName(Yardstick yardstick, Stratum stratum) {
        return yardstick instanceof RegionAccuracy region ? region.regional().region() : stratum.name();
    }

    private void addFigure(Table.Builder table, Heading heading, Arm arm, Estimate estimate) {
        table.row(
                heading.task(),
                heading.measure(),
                heading.segmentation(),
                heading.stratum(),
                arm.method(),
                arm.dose().label(),
                counts(arm),
                heading.figure(),
                estimate.value(),
                estimate.se(),
                estimate.lower(),
                estimate.upper(),
                estimate.patients(),
                note(estimate));
    }

    Table differences() {
        Table.Builder table = Table.withColumns(
                "task",
                "measure",
                "segmentation",
                "stratum",
                "figure",
                "first",
                "first_dose",
                "first_true_counts",
                "second",
                "second_dose",
                "second_true_counts",
                "estimate",
                "se",
                "lower",
                "upper",
                "p",
                "p_adjusted",
                "verdict",
                "patients",
                "note");
        forEach((yardstick, stratum) -> yardstick.differences(stratum).stream()
                .filter(one -> has(analysis, one.pair().first(), yardstick)
                        && has(analysis, one.pair().second(), yardstick))
                .forEach(one -> addDifference(table, Heading.of(yardstick, stratum), one)));
        forEachFeature((feature, figure) ->
                feature.againstReference(figure).forEach(one -> addDifference(table, heading(feature, figure), one)));
        return table.build();
    }

    private void addDifference(Table.Builder table, Heading heading, Difference difference) {
        Arm first = difference.pair().first();
        Arm second = difference.pair().second();
        Estimate estimate = difference.estimate();
        Verdict verdict = difference.verdict();
        table.row(
                heading.task(),
                heading.measure(),
                heading.segmentation(),
                heading.stratum(),
                heading.figure(),
                first.method(),
                first.dose().label(),
                counts(first),
                second.method(),
                second.dose().label(),
                counts(second),
                estimate.value(),
                estimate.se(),
                estimate.lower(),
                estimate.upper(),
                estimate.p(),
                difference.adjustedP(),
                verdict == null ? null : verdict.text(),
                estimate.patients(),
                note(estimate));
    }

    /** Every task's figures in every stratum, then image error, which has no strata. */
    private void forEach(BiConsumer<Yardstick, Stratum> action) {
        strata.forEach(stratum -> analysis.yardsticks().stream()
                .filter(yardstick -> divides(stratum, yardstick))
                .forEach(yardstick -> action.accept(yardstick, stratum)));
        analysis.imageFigures().forEach(figure -> action.accept(figure, Stratum.ALL));
    }

    private void forEachFeature(BiConsumer<FeatureAccuracy, Figure> action) {
        analysis.features()
                .forEach(feature -> FeatureAccuracy.FIGURES.forEach(figure -> action.accept(feature, figure)));
    }

    private Heading heading(FeatureAccuracy feature, Figure figure) {
        return new Heading(
                RadiomicsTask.NAME,
                feature.tag(),
                analysis.study().radiomics().segmenter().name(),
                Stratum.ALL.name(),
                figure.text());
    }

    /** What a row's estimate is of. */
    private record Heading(
            String task, @Nullable String measure, @Nullable String segmentation, String stratum, String figure) {
        static Heading of(Yardstick yardstick, Stratum stratum) {
            return new Heading(
                    yardstick.task(),
                    yardstick.measured().map(Quantity::measureText).orElse(null),
                    yardstick
                            .measured()
                            .map(quantity -> quantity.segmenter().name())
                            .orElse(null),
                    stratumName(yardstick, stratum),
                    yardstick.name());
        }
    }

    Table biasProfile() {
        Table.Builder table = Table.withColumns(
                "measure",
                "segmentation",
                "method",
                "dose",
                "true_counts",
                "from",
                "to",
                "mean_true_value",
                "figure",
                "estimate",
                "se",
                "lower",
                "upper",
                "lesions",
                "patients",
                "note");
        for (Quantity quantity : analysis.study().quantify().quantities()) {
            for (Arm arm : arms(quantity)) {
                for (BiasProfile.Bin bin : analysis.biasProfile(arm, quantity)) {
                    for (Figure figure : List.of(Figure.ENSEMBLE_BIAS, Figure.RELATIVE_BIAS)) {
                        Estimate bias = figure.isRelative() ? bin.relativeBias() : bin.bias();
                        table.row(
                                quantity.measure().text(),
                                quantity.segmenter().name(),
                                arm.method(),
                                arm.dose().label(),
                                counts(arm),
                                bin.from(),
                                bin.to(),
                                bin.meanTruth(),
                                figure.text(),
                                bias.value(),
                                bias.se(),
                                bias.lower(),
                                bias.upper(),
                                bin.lesions(),
                                bias.patients(),
                                note(bias));
                    }
                }
            }
        }
        return table.build();
    }

    Table lesionBias() {
        Table.Builder table = Table.withColumns(
                "measure",
                "segmentation",
                "method",
                "dose",
                "true_counts",
                "patient",
                "lesion",
                "true_value",
                "mean",
                "bias",
                "sd");
        for (Quantity quantity : analysis.study().quantify().quantities()) {
            for (Arm arm : arms(quantity)) {
                for (Repeats lesion : analysis.repeats(arm, quantity, Stratum.ALL)) {
                    table.row(
                            quantity.measure().text(),
                            quantity.segmenter().name(),
                            arm.method(),
                            arm.dose().label(),
                            counts(arm),
                            lesion.patient(),
                            lesion.lesion(),
                            lesion.truth(),
                            lesion.mean(),
                            lesion.bias(),
                            lesion.count() > 1 ? Math.sqrt(lesion.variance()) : Double.NaN);
                }
            }
        }
        return table.build();
    }

    private List<Arm> arms(Quantity quantity) {
        return arms.stream()
                .filter(arm -> quantity.isGivenBy(analysis.study().method(arm)))
                .toList();
    }

    private double counts(Arm arm) {
        return analysis.outcome().trueCounts(arm.dose());
    }

    private static @Nullable String note(Estimate estimate) {
        return estimate.note().isEmpty() ? null : estimate.note();
    }
}
