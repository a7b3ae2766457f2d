package org.merit.trial.result;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.merit.core.result.Table;
import org.merit.measure.Measure;
import org.merit.pet.phantom.ImageNoise;
import org.merit.stats.Estimate;
import org.merit.stats.accuracy.Figure;
import org.merit.trial.analysis.TwinRanking;
import org.merit.trial.analysis.TwinRanking.Place;
import org.merit.trial.analysis.TwinReadings;
import org.merit.trial.run.Outcome;
import org.merit.trial.study.DoseLevel;
import org.merit.trial.study.Study;
import org.merit.trial.study.TwinStudy;
import org.merit.workflow.accuracy.FigureWords;
import org.merit.workflow.real.SourceQuality;

/** A digital twin's tables. Every interval in them is over realisations. */
final class TwinTables {
    private static final int MOST_SHOWN = 10;

    private final TwinStudy twin;
    private final Outcome outcome;
    private final Map<Measure, TwinRanking> rankings = new LinkedHashMap<>();
    private final Map<DoseLevel, TwinRanking> byDose = new LinkedHashMap<>();
    private final List<TwinRanking> byLesion = new ArrayList<>();

    TwinTables(TwinStudy twin, Outcome outcome) {
        this.twin = twin;
        this.outcome = outcome;
        Study study = twin.study();
        study.quantify().measures().stream()
                .filter(measure ->
                        !TwinRanking.protocols(study, outcome, measure).isEmpty())
                .forEach(measure ->
                        rankings.put(measure, rank(TwinRanking.protocols(study, outcome, measure).stream())));
        List<TwinReadings> all = TwinRanking.protocols(study, outcome, measure());
        study.protocol()
                .doses()
                .forEach(dose -> byDose.put(
                        dose, rank(all.stream().filter(one -> one.arm().dose().equals(dose)))));
        IntStream.range(0, all.get(0).truths().size())
                .forEach(i -> byLesion.add(rank(all.stream().map(one -> one.lesion(i)))));
    }

    private TwinRanking rank(Stream<TwinReadings> protocols) {
        return TwinRanking.of(protocols.toList(), twin.relative(), twin.study().seed());
    }

    /** The chosen measure: the study's first that has figures. */
    Measure measure() {
        return rankings.keySet().iterator().next();
    }

    TwinRanking ranking() {
        return Objects.requireNonNull(rankings.get(measure()));
    }

    Map<Measure, TwinRanking> rankings() {
        return rankings;
    }

    List<TwinRanking> byLesion() {
        return byLesion;
    }

    /** An RMSE, a bias or a spread, in percent or in the measure's unit as the study ranks. */
    String words(Estimate estimate, String unit) {
        return FigureWords.estimate(twin.relative() ? Figure.NORMALISED_RMSE : Figure.WSD, estimate, unit);
    }

    String unit(Measure measure) {
        return twin.relative() ? "%" : measure.unit();
    }

    static String chance(Place place) {
        double chance = place.chance();
        return chance > 0.99 ? "over 99%" : chance < 0.01 ? "under 1%" : Math.round(100 * chance) + "%";
    }

    Table leadersInWords() {
        String unit = ", " + unit(measure());
        Table.Builder table =
                Table.withColumns("Protocol", "RMSE" + unit, "Bias" + unit, "SD" + unit, "First", "Worse");
        ranking().places().stream()
                .limit(MOST_SHOWN)
                .forEach(place -> table.row(
                        place.readings().label(),
                        words(place.rmse(), ""),
                        words(place.readings().bias(twin.relative()), ""),
                        words(place.readings().spread(twin.relative()), ""),
                        chance(place),
                        place.isRuledOut() ? "yes" : place.equals(ranking().best()) ? "" : "not shown"));
        return table.build();
    }

    /** The best protocol within each dose, for each lesion alone, and for each measure. */
    Table bestInWords() {
        Table.Builder table = Table.withColumns("For", "Best protocol", "RMSE", "First in resamples");
        BiConsumer<String, Place> add = (what, best) -> table.row(
                what,
                best.readings().label(),
                words(
                        best.rmse(),
                        (twin.relative() ? "" : " ")
                                + unit(best.readings().quantity().measure())),
                chance(best));
        rankings.forEach((measure, ranking) -> add.accept(measure.label(), ranking.best()));
        if (byDose.size() > 1) {
            byDose.forEach((dose, ranking) -> add.accept(measure().label() + " at " + dose.label(), ranking.best()));
        }
        for (int i = 0; i < byLesion.size() && byLesion.size() > 1; i++) {
            add.accept(
                    measure().label() + " of lesion " + (i + 1), byLesion.get(i).best());
        }
        return table.build();
    }

    Table protocols() {
        Table.Builder table = Table.withColumns(
                "measure",
                "rank",
                "method",
                "dose",
                "activity_mbq",
                "duration_s",
                "true_counts",
                "segmentation",
                "figure",
                "estimate",
                "lower",
                "upper",
                "p_best",
                "ruled_out",
                "failures");
        rankings.forEach((measure, ranking) -> {
            int rank = 0;
            for (Place place : ranking.places()) {
                TwinReadings one = place.readings();
                DoseLevel dose = one.arm().dose();
                table.row(
                        measure.text(),
                        ++rank,
                        one.arm().method(),
                        dose.label(),
                        outcome.exposure(dose).activityMBq(),
                        outcome.exposure(dose).durationS(),
                        outcome.trueCounts(dose),
                        one.quantity().segmenter().name(),
                        rankedBy(),
                        place.rmse().value(),
                        place.rmse().lower(),
                        place.rmse().upper(),
                        place.chance(),
                        place.isRuledOut(),
                        one.failures());
            }
        });
        return table.build();
    }

    private String rankedBy() {
        return twin.relative() ? "normalised_rmse" : "rmse";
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
                "realizations");
        for (Measure measure : rankings.keySet()) {
            for (TwinReadings one : TwinRanking.protocols(twin.study(), outcome, measure)) {
                addFigures(table, "all", one);
                for (int i = 0; i < one.truths().size(); i++) {
                    addFigures(table, "lesion " + (i + 1), one.lesion(i));
                }
            }
        }
        return table.build();
    }

    private void addFigures(Table.Builder table, String stratum, TwinReadings one) {
        BiConsumer<String, Estimate> add = (figure, estimate) -> table.row(
                "quantify",
                one.quantity().measure().text(),
                one.quantity().segmenter().name(),
                stratum,
                one.arm().method(),
                one.arm().dose().label(),
                outcome.trueCounts(one.arm().dose()),
                figure,
                estimate.value(),
                estimate.se(),
                estimate.lower(),
                estimate.upper(),
                one.values().size());
        add.accept("normalised_rmse", one.rmse(true));
        add.accept("relative_bias", one.bias(true));
        add.accept("wcv", one.spread(true));
        add.accept("rmse", one.rmse(false));
        add.accept("ensemble_bias", one.bias(false));
        add.accept("wsd", one.spread(false));
    }

    Table differences() {
        Table.Builder table = Table.withColumns(
                "task",
                "measure",
                "stratum",
                "figure",
                "first",
                "first_dose",
                "first_true_counts",
                "first_segmentation",
                "second",
                "second_dose",
                "second_true_counts",
                "second_segmentation",
                "estimate",
                "se",
                "lower",
                "upper",
                "p",
                "p_adjusted",
                "realizations");
        rankings.forEach((measure, ranking) -> ranking.places().stream().skip(1).forEach(place -> {
            Estimate excess = place.excess();
            List<Object> cells = new ArrayList<>(List.of("quantify", measure.text(), "all", rankedBy()));
            for (TwinReadings one : List.of(place.readings(), ranking.best().readings())) {
                DoseLevel dose = one.arm().dose();
                cells.addAll(List.of(
                        one.arm().method(),
                        dose.label(),
                        outcome.trueCounts(dose),
                        one.quantity().segmenter().name()));
            }
            cells.addAll(List.of(
                    excess.value(),
                    excess.se(),
                    excess.lower(),
                    excess.upper(),
                    excess.p(),
                    place.adjustedP(),
                    place.readings().values().size()));
            table.row(cells.toArray());
        }));
        return table.build();
    }

    Table source() {
        SourceQuality quality = twin.twin().quality();
        Optional<ImageNoise> noise = Optional.ofNullable(quality.noise());
        return Table.withColumns(
                        "noise_percent", "noise_tissue", "tissue_suv", "blur_fwhm_mm", "blur_from", "reconstruction")
                .row(
                        noise.map(found -> 100 * found.cov()).orElse(null),
                        noise.map(found -> found.tissue().text()).orElse(null),
                        noise.map(ImageNoise::suv).orElse(null),
                        quality.blurFwhmMm(),
                        quality.basis().text(),
                        quality.reconstruction())
                .build();
    }
}
