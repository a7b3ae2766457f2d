package org.merit.trial.result;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.merit.core.image.Unit;
import org.merit.core.result.Chart;
import org.merit.core.result.HeatMap;
import org.merit.core.result.NamedTable.Shown;
import org.merit.core.result.Result;
import org.merit.core.result.Table;
import org.merit.measure.shape.Quantiles;
import org.merit.stats.Estimate;
import org.merit.stats.accuracy.Figure;
import org.merit.trial.analysis.Analysis;
import org.merit.trial.analysis.FeatureAccuracy;
import org.merit.trial.study.Arm;
import org.merit.trial.study.Study;
import org.merit.workflow.accuracy.FigureWords;
import org.merit.workflow.radiomics.MethodsText;

/** The task radiomics in a report: counts for each arm, a map of the families, and the reference's features. */
final class FeatureReport {
    /** The EANM/SNMMI guideline's limit for the CV, which serves for the bias too. */
    private static final double LIMIT = 0.1;

    private static final int MOST_MAPPED_ARMS = 24;

    private final Analysis analysis;
    private final Study study;
    private final List<FeatureAccuracy> features;

    FeatureReport(Analysis analysis) {
        this.analysis = analysis;
        study = analysis.study();
        features = analysis.features();
    }

    /** The answer's sentence. */
    String finding() {
        Arm arm = analysis.reference();
        return "Of " + Words.count(features.size(), "radiomic feature") + " with " + arm.label()
                + ", the estimated relative bias is within 10% for " + share(Figure.RELATIVE_BIAS, arm)
                + (study.protocol().realizations(arm.dose()) < 2
                        ? "; precision needs two or more realisations."
                        : ", the wCV is below 10% for " + share(Figure.WCV, arm) + ", and both hold for "
                                + within(arm, Figure.RELATIVE_BIAS, Figure.WCV) + ".");
    }

    private String share(Figure figure, Arm arm) {
        return within(arm, figure) + " of the " + sizes(features, figure, arm).length + " that have one";
    }

    private long within(Arm arm, Figure... figures) {
        return features.stream()
                .filter(feature -> List.of(figures).stream()
                        .allMatch(figure -> Math.abs(feature.figure(figure, arm).value()) < LIMIT))
                .count();
    }

    /** The figure's distance from zero in percent, for those of the features that have it. */
    private static double[] sizes(List<FeatureAccuracy> some, Figure figure, Arm arm) {
        return some.stream()
                .mapToDouble(
                        feature -> 100 * Math.abs(feature.figure(figure, arm).value()))
                .filter(Double::isFinite)
                .toArray();
    }

    private static double median(List<FeatureAccuracy> some, Figure figure, Arm arm) {
        double[] sizes = sizes(some, figure, arm);
        return sizes.length == 0 ? Double.NaN : Quantiles.median(sizes);
    }

    void addTo(Result.Builder result) {
        if (analysis.lesions().stream()
                .anyMatch(lesion ->
                        lesion.uptake().suvMax() < 1.0001 * lesion.uptake().suvMean())) {
            result.warning(
                    "Some lesions are truly uniform, so their true texture is only that of partly filled voxels at"
                            + " the edge. To judge texture, give the lesions some heterogeneity.");
        }
        result.section("Radiomic features")
                .paragraph("The truth is the patient's activity averaged over each voxel of the image, with no blur or"
                        + " noise, in the voxels that the lesion mainly fills. Images were measured within "
                        + study.radiomics().segmenter().description()
                        + (features.size() < study.radiomics().tags().size()
                                ? ", whose shape is exact and so has no figures. "
                                : ". ")
                        + MethodsText.of(study.radiomics().recipe().settings(), List.of(Unit.SUV)))
                .table(
                        "radiomics_summary",
                        "Radiomic features in each arm",
                        "Counts are of estimates, whatever their intervals. A feature that can be negative has no relative figures; the table figures has its bias and wSD.",
                        summary(),
                        Shown.SUMMARY);
        if (study.arms().size() <= MOST_MAPPED_ARMS) {
            result.add(chart("radiomics_bias", Figure.RELATIVE_BIAS, "Size of the relative bias"));
            if (study.protocol().doses().stream()
                    .anyMatch(dose -> study.protocol().realizations(dose) > 1)) {
                result.add(chart("radiomics_wcv", Figure.WCV, "wCV"));
            }
        }
        result.table(
                "radiomics_reference",
                "Each feature with " + analysis.reference().label() + ", with 95% intervals",
                "The tables figures and differences have every arm.",
                byFeature(),
                Shown.REPORT);
        new FeatureTables(study, analysis.outcome()).addTo(result);
    }

    private Table summary() {
        Table.Builder table = Table.withColumns(
                "method", "dose", "Bias within 10%", "wCV below 10%", "Both", "Median |bias| (%)", "Median wCV (%)");
        for (Arm arm : study.arms()) {
            boolean repeated = study.protocol().realizations(arm.dose()) > 1;
            table.row(
                    arm.method(),
                    arm.dose().label(),
                    within(arm, Figure.RELATIVE_BIAS),
                    repeated ? within(arm, Figure.WCV) : null,
                    repeated ? within(arm, Figure.RELATIVE_BIAS, Figure.WCV) : null,
                    median(features, Figure.RELATIVE_BIAS, arm),
                    median(features, Figure.WCV, arm));
        }
        return table.build();
    }

    private Chart chart(String name, Figure figure, String title) {
        Map<String, List<FeatureAccuracy>> groups = features.stream()
                .collect(Collectors.groupingBy(
                        feature -> feature.tag().substring(0, feature.tag().indexOf('_')),
                        LinkedHashMap::new,
                        Collectors.toList()));
        List<List<HeatMap.Cell>> cells = new ArrayList<>();
        for (Arm arm : study.arms()) {
            cells.add(groups.values().stream()
                    .map(group -> median(group, figure, arm))
                    .map(size -> size.isNaN() ? HeatMap.Cell.EMPTY : new HeatMap.Cell(size, "" + Math.round(size)))
                    .toList());
        }
        HeatMap map = new HeatMap(
                "",
                new HeatMap.Labels("Arm", study.arms().stream().map(Arm::label).toList()),
                new HeatMap.Labels("Family or filter", List.copyOf(groups.keySet())),
                cells,
                new HeatMap.Shading("Median (%)", List.of(0.0, 10.0, 25.0, 50.0, 100.0), 0));
        return new Chart(
                name, title + ", by family", "The median over the features that have the figure.", List.of(map));
    }

    private Table byFeature() {
        Table.Builder table = Table.withColumns("feature", "Relative bias (%)", "wCV (%)", "note");
        for (FeatureAccuracy feature : features) {
            Estimate bias = feature.figure(Figure.RELATIVE_BIAS, analysis.reference());
            Estimate wcv = feature.figure(Figure.WCV, analysis.reference());
            table.row(
                    feature.tag(),
                    bias.isDefined() ? FigureWords.estimate(Figure.RELATIVE_BIAS, bias, "") : null,
                    wcv.isDefined() ? FigureWords.estimate(Figure.WCV, wcv, "") : null,
                    bias.note().isEmpty() && !wcv.isDefined() ? wcv.note() : bias.note());
        }
        return table.build();
    }
}
