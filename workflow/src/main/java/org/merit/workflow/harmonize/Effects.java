package org.merit.workflow.harmonize;

import java.util.Collections;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.merit.core.result.Chart;
import org.merit.core.result.NamedTable.Shown;
import org.merit.core.result.Plot;
import org.merit.core.result.Result;
import org.merit.core.result.Table;
import org.merit.io.features.FeatureTable;
import org.merit.stats.Numbers;
import org.merit.stats.harmonize.BatchDesign;
import org.merit.stats.harmonize.BatchEffect;
import org.merit.stats.harmonize.ComBatModel;

/**
 * The batch effect on each feature before and after, as tables and charts.
 *
 * @param independent whether every row is another patient's, as the F test needs
 */
record Effects(
        FeatureTable table,
        BatchDesign design,
        ComBatModel model,
        List<BatchEffect> before,
        List<BatchEffect> after,
        boolean independent) {
    private static final int MOST_SHOWN = 200;
    private static final int MOST_BATCHES_DRAWN = 20;

    static Effects of(FeatureTable table, double[][] harmonised, BatchDesign design, ComBatModel model) {
        return new Effects(
                table,
                design,
                model,
                BatchEffect.of(table.values(), design),
                BatchEffect.of(harmonised, design),
                table.patients().stream().distinct().count() == table.size());
    }

    /** The median over the features where a figure is defined, or NaN. */
    static double median(List<BatchEffect> effects, ToDoubleFunction<BatchEffect> figure) {
        double[] defined =
                effects.stream().mapToDouble(figure).filter(Double::isFinite).toArray();
        return defined.length == 0 ? Double.NaN : Numbers.median(defined);
    }

    static long significant(List<BatchEffect> effects) {
        return effects.stream().filter(effect -> effect.p() < 0.05).count();
    }

    /** Whether the table can show a batch effect at all. */
    boolean measurable() {
        return !Double.isNaN(median(before, BatchEffect::share));
    }

    int samples(String batch) {
        return Collections.frequency(design.batches(), batch);
    }

    void addTo(Result.Builder result) {
        result.section("The batch effect")
                .table(
                        "summary",
                        "Before and after",
                        "Medians over the features. Explained is the batches' share of the variance that the covariates"
                                + " leave. The SD ratio is the widest batch's over the narrowest's.",
                        summary(),
                        measurable() ? Shown.SUMMARY : Shown.DATA);
        if (measurable() && design.names().size() <= MOST_BATCHES_DRAWN) {
            result.add(offsets());
        }
        if (measurable()) {
            result.add(shares());
        }
        result.section("Details")
                .table(
                        "batches",
                        "Batches",
                        "The distance is the median over the features of how far the batch's mean lies from the pooled"
                                + " one, in SDs within batches.",
                        batches(),
                        Shown.REPORT)
                .table(
                        "features",
                        "Features",
                        "The p-values are of the F test of equal batch means, given the covariates.",
                        features(),
                        before.size() <= MOST_SHOWN ? Shown.REPORT : Shown.DATA);
    }

    private Table summary() {
        Table.Builder rows = Table.withColumns("stage", "explained_percent", "sd_ratio", "features_that_differ");
        for (boolean first : List.of(true, false)) {
            List<BatchEffect> effects = first ? before : after;
            rows.row(
                    first ? "before" : "after",
                    100 * median(effects, BatchEffect::share),
                    median(effects, BatchEffect::sdRatio),
                    independent && measurable() ? significant(effects) : null);
        }
        return rows.build();
    }

    private Table batches() {
        Table.Builder rows = Table.withColumns("batch", "samples", "distance_before", "distance_after");
        List<String> names = design.names();
        IntStream.range(0, names.size()).forEach(batch -> {
            ToDoubleFunction<BatchEffect> distance =
                    effect -> Math.abs(effect.offsets().get(batch));
            rows.row(names.get(batch), samples(names.get(batch)), median(before, distance), median(after, distance));
        });
        return rows.build();
    }

    private Table features() {
        Table.Builder rows = Table.withColumns(
                "feature",
                "explained_before_percent",
                "explained_after_percent",
                "p_before",
                "p_after",
                "sd_ratio_before",
                "sd_ratio_after",
                "unchanged_because");
        for (int j = 0; j < before.size(); j++) {
            rows.row(
                    table.names().get(j),
                    100 * before.get(j).share(),
                    100 * after.get(j).share(),
                    independent ? before.get(j).p() : Double.NaN,
                    independent ? after.get(j).p() : Double.NaN,
                    before.get(j).sdRatio(),
                    after.get(j).sdRatio(),
                    model.features().get(j).unchanged());
        }
        return rows.build();
    }

    private Chart offsets() {
        return new Chart(
                "offsets",
                "Each batch's distance from the pooled mean",
                "A mark for each feature" + drawnWords() + ", with the covariates' effects taken off.",
                List.of(new Plot(
                        "",
                        Plot.Axis.categories("Batch", design.names()),
                        Plot.Axis.linear("Batch mean (SDs within batches)"),
                        List.of(offsets("Before", before, -0.1), offsets("After", after, 0.1)),
                        Plot.Reference.level(0))));
    }

    private Plot.Series offsets(String name, List<BatchEffect> effects, double aside) {
        return new Plot.Series(
                name,
                Plot.Style.SCATTER,
                drawn().mapToObj(j -> effects.get(j).offsets())
                        .flatMap(offsets -> IntStream.range(0, offsets.size())
                                .mapToObj(batch -> new Plot.Point(batch + aside, offsets.get(batch))))
                        .filter(point -> Double.isFinite(point.y()))
                        .toList());
    }

    private Chart shares() {
        return new Chart(
                "explained",
                "Each feature before and after",
                "A mark for each feature" + drawnWords() + ". Below the line, its batches became more alike.",
                List.of(
                        pairs("Variance explained by the batches (%)", effect -> 100 * effect.share()),
                        pairs("Widest batch's SD over the narrowest's", BatchEffect::sdRatio)));
    }

    private Plot pairs(String title, ToDoubleFunction<BatchEffect> figure) {
        List<Plot.Point> points = drawn().mapToObj(
                        j -> new Plot.Point(figure.applyAsDouble(before.get(j)), figure.applyAsDouble(after.get(j))))
                .filter(point -> Double.isFinite(point.x() + point.y()))
                .toList();
        return new Plot(
                title,
                Plot.Axis.linear("Before"),
                Plot.Axis.linear("After"),
                List.of(new Plot.Series("Features", Plot.Style.SCATTER, points)),
                Plot.Reference.IDENTITY);
    }

    /** Features evenly spread over the table, so that a chart stays small. */
    private IntStream drawn() {
        int count = Math.min(MOST_SHOWN, before.size());
        return IntStream.range(0, count).map(n -> n * before.size() / count);
    }

    private String drawnWords() {
        return before.size() > MOST_SHOWN ? " in an even sample of " + MOST_SHOWN : "";
    }
}
