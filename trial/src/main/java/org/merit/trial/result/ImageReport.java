package org.merit.trial.result;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.merit.core.result.NamedTable.Shown;
import org.merit.core.result.Plot;
import org.merit.core.result.Result;
import org.merit.core.result.Table;
import org.merit.stats.Estimate;
import org.merit.trial.analysis.Analysis;
import org.merit.trial.analysis.Area;
import org.merit.trial.analysis.ImageError;
import org.merit.trial.analysis.Yardstick;
import org.merit.trial.run.ImageFigure;
import org.merit.trial.study.Arm;
import org.merit.workflow.accuracy.FigureCharts;

/** The figures of the images, which never stand without detectability or the word that it was not measured. */
final class ImageReport {
    private static final String DEFINITIONS =
            " Median NMSE is the median squared error over the median squared value, in the body. CNR is a lesion's mean less that of the tissue around it, over that tissue's SD. A bias is of SUVmean, in a lesion's true outline or in a whole organ.";

    private final Analysis analysis;
    private final Charts charts;
    private final List<Area> areas;

    ImageReport(Analysis analysis) {
        this.analysis = analysis;
        this.charts = new Charts(analysis);
        this.areas = analysis.leadingAreas();
    }

    void addTo(Result.Builder result) {
        boolean compared = analysis.study().imageArms().size() > 1
                && analysis.study().imageArms().contains(analysis.reference());
        String title = "Image figures against " + base(compared);
        String detectability = areas.isEmpty()
                ? "Detectability was not measured: a good image figure does not show that lesions can be found. Add the task detect."
                : "A good image figure does not show that lesions can be found, so detectability stands first.";
        // CNR needs nothing to be held against.
        List<ImageError> leading = analysis.imageFigures().stream()
                .filter(one ->
                        one.kind().againstReference() == (compared && one.kind().kind() != ImageFigure.Kind.CNR))
                .sorted(Comparator.comparing(one -> one.kind().kind()))
                .toList();
        result.section("Image figures beside detectability");
        result.table(
                "image_summary",
                title + (areas.isEmpty() ? " (detectability was not measured)" : ", beside detectability"),
                detectability + DEFINITIONS + fewer(leading),
                table(leading, false),
                Shown.SUMMARY);
        if (compared) {
            FigureCharts.chart(
                            "image_figures_against_dose",
                            title + ", by dose",
                            detectability + FigureCharts.BARS,
                            Stream.<Yardstick>concat(areas.stream(), leading.stream())
                                    .map(this::plot))
                    .ifPresent(result::add);
        }
        for (boolean reference : compared ? List.of(true, false) : List.of(false)) {
            result.table(
                    reference ? "image_against_reference" : "image_against_truth",
                    "Against " + base(reference) + ", with 95% intervals",
                    (areas.isEmpty() ? "Detectability was not measured. " : "")
                            + "Intervals are over patients. The table differences has the paired differences.",
                    table(
                            analysis.imageFigures().stream()
                                    .filter(one -> one.kind().againstReference() == reference)
                                    .toList(),
                            true),
                    Shown.REPORT);
        }
    }

    /** An organ may lie outside the image in some patients. */
    private String fewer(List<ImageError> figures) {
        int all = analysis.outcome().patients().size();
        List<Arm> arms = analysis.study().imageArms();
        Arm arm = arms.contains(analysis.reference()) ? analysis.reference() : arms.get(0);
        List<String> partial = figures.stream()
                .filter(one -> one.figure(arm).patients() < all)
                .map(one -> one.kind().title() + " on " + one.figure(arm).patients())
                .toList();
        return partial.isEmpty()
                ? ""
                : " Some rest on fewer than the " + Words.count(all, "patient") + ": " + Words.list(partial) + ".";
    }

    private String base(boolean reference) {
        return reference ? "each patient's " + analysis.reference().label() : "the truth";
    }

    private Table table(List<ImageError> figures, boolean intervals) {
        List<Yardstick> shown =
                Stream.<Yardstick>concat(areas.stream(), figures.stream()).toList();
        Table.Builder table = Table.withColumns(
                Stream.concat(Stream.of("method", "dose"), shown.stream().map(Terms::figure))
                        .toArray(String[]::new));
        for (Arm arm : analysis.study().imageArms()) {
            table.row(Stream.concat(
                            Stream.of(arm.method(), arm.dose().label()),
                            shown.stream().map(one -> cell(one, arm, intervals)))
                    .toArray());
        }
        return table.build();
    }

    private String cell(Yardstick yardstick, Arm arm, boolean intervals) {
        if (yardstick instanceof ImageError image
                && image.kind().againstReference()
                && arm.equals(analysis.reference())) {
            return "0";
        }
        Estimate figure = yardstick.figure(arm);
        return intervals || !figure.isDefined() ? Terms.level(yardstick, arm) : Terms.number(yardstick, figure.value());
    }

    private Plot plot(Yardstick yardstick) {
        boolean relative = yardstick instanceof ImageError image && image.kind().isRelative();
        double scale = relative ? 100 : 1;
        return new Plot(
                Terms.figure(yardstick),
                charts.doseAxis(),
                Plot.Axis.linear(Terms.figure(yardstick) + (relative ? " (%)" : "")),
                charts.overDoses(arm -> {
                    Estimate figure = yardstick.figure(arm);
                    return new Plot.Point(
                            charts.place(arm.dose()),
                            scale * figure.value(),
                            scale * figure.lower(),
                            scale * figure.upper());
                }),
                relative ? Plot.Reference.level(0) : null);
    }
}
