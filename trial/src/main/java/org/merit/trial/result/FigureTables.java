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
import org.merit.trial.analysis.Stratum;
import org.merit.trial.analysis.Yardstick;
import org.merit.trial.study.Arm;
import org.merit.trial.study.Quantity;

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
        forEach((yardstick, stratum) -> {
            for (Arm arm : arms) {
                Estimate estimate = yardstick.figure(arm, stratum);
                table.row(
                        yardstick.task(),
                        measure(yardstick),
                        segmentation(yardstick),
                        stratum.name(),
                        arm.method(),
                        arm.dose().label(),
                        counts(arm),
                        yardstick.name(),
                        estimate.value(),
                        estimate.se(),
                        estimate.lower(),
                        estimate.upper(),
                        estimate.patients(),
                        note(estimate));
            }
        });
        return table.build();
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
        forEach((yardstick, stratum) -> {
            for (Difference difference : yardstick.differences(stratum)) {
                Arm first = difference.pair().first();
                Arm second = difference.pair().second();
                Estimate estimate = difference.estimate();
                Verdict verdict = difference.verdict();
                table.row(
                        yardstick.task(),
                        measure(yardstick),
                        segmentation(yardstick),
                        stratum.name(),
                        yardstick.name(),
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
        });
        return table.build();
    }

    /** Every task's figures in every stratum, then image error, which has no strata. */
    private void forEach(BiConsumer<Yardstick, Stratum> action) {
        strata.forEach(stratum -> analysis.yardsticks().forEach(yardstick -> action.accept(yardstick, stratum)));
        action.accept(analysis.imageError(), Stratum.ALL);
    }

    private static @Nullable String measure(Yardstick yardstick) {
        return yardstick.measured().map(quantity -> quantity.measure().text()).orElse(null);
    }

    private static @Nullable String segmentation(Yardstick yardstick) {
        return yardstick.measured().map(quantity -> quantity.segmenter().name()).orElse(null);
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
            for (Arm arm : arms) {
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
            for (Arm arm : arms) {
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

    private double counts(Arm arm) {
        return analysis.outcome().trueCounts(arm.dose());
    }

    private static @Nullable String note(Estimate estimate) {
        return estimate.note().isEmpty() ? null : estimate.note();
    }
}
