package org.merit.workflow.nema;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.merit.core.Numbers;
import org.merit.core.result.Chart;
import org.merit.core.result.NamedTable.Shown;
import org.merit.core.result.Plot;
import org.merit.core.result.Result;
import org.merit.core.result.Table;
import org.merit.workflow.comparison.Prose;
import org.merit.workflow.nema.EarlTrial.Value;

/**
 * Chooses among the filter widths, and shows the choice.
 *
 * @param trials from no filter up
 * @param converted whether the fill is not EARL's, so that the recoveries are estimates and no width is recommended
 */
record EarlReport(List<EarlTrial> trials, int standard, double ratio, boolean converted) {
    private static final double NARROW_MARGIN = 0.1;

    /** No filter if none is needed, and otherwise the one whose worst value lies deepest in its band. */
    private EarlTrial best() {
        return trials.get(0).complies()
                ? trials.get(0)
                : Collections.max(trials, Comparator.comparingDouble(EarlTrial::margin));
    }

    /** The last width that complies without a gap, going down or up from the best; NaN if that does not comply. */
    private double limitMm(int step) {
        double limit = Double.NaN;
        for (int at = trials.indexOf(best());
                at >= 0 && at < trials.size() && trials.get(at).complies();
                at += step) {
            limit = trials.get(at).fwhmMm();
        }
        return limit;
    }

    void addTo(Result.Builder result) {
        EarlTrial best = best();
        answer(best).forEach(result::answer);
        if (converted) {
            result.warning("The spheres hold " + Numbers.rounded(ratio, 3)
                    + " times the background, so every recovery here is an estimate for EARL's fill, and no test.");
        }
        if (best.complies() && !converted && best.margin() < NARROW_MARGIN) {
            result.warning("A value lies close to its band's limit, so another scan of the phantom may miss it.");
        }
        Table choice = Table.withColumns(
                        "standard", "complies", "fwhm_mm", "least_fwhm_mm", "most_fwhm_mm", "best_fwhm_mm", "margin")
                .row(
                        "EARL " + standard,
                        converted ? null : best.complies(),
                        best.complies() && !converted ? best.fwhmMm() : Double.NaN,
                        converted ? Double.NaN : limitMm(-1),
                        converted ? Double.NaN : limitMm(1),
                        best.fwhmMm(),
                        best.margin())
                .build();
        String margin = "The margin is the worst value's distance from its band's nearer limit, over half the band's"
                + " width: 1 in the middle, and negative outside.";
        result.section("The filter")
                .table("filter", "The filter", margin, choice, Shown.REPORT)
                .add(recovery(best))
                .add(margins(margin))
                .section("Details")
                .table(
                        "recovery",
                        "Recovery",
                        "As scanned and with " + mm(best.fwhmMm()) + "." + estimated()
                                + (standard == 2 ? " The peak's bands are unconfirmed, and do not decide." : ""),
                        recoveries(best),
                        Shown.SUMMARY)
                .table("widths", "The widths tried", margin, widths(), Shown.DATA);
    }

    private List<String> answer(EarlTrial best) {
        String bands = "the EARL " + standard + " bands";
        String range = limitMm(-1) == limitMm(1)
                ? mm(limitMm(1)) + " alone"
                : "any width from " + mm(limitMm(-1)) + " to " + mm(limitMm(1));
        if (converted) {
            return List.of(
                    "No filter can be recommended: the spheres hold " + Numbers.rounded(ratio, 3)
                            + " times the background, and " + bands
                            + " are for about 10. Scan the phantom with that fill.",
                    "As a rough guide, with the contrast scaled to 10 as if reconstruction were linear, "
                            + (best.complies() ? range + " would comply." : "no width would comply."));
        }
        if (!best.complies()) {
            return failure(best, bands);
        }
        if (best.fwhmMm() == 0) {
            return List.of("No smoothing is needed: as scanned, the mean and max of all six spheres lie in " + bands
                    + ". They stay there up to a FWHM of " + mm(limitMm(1)) + ".");
        }
        return List.of(
                "Smooth with a Gaussian of " + mm(best.fwhmMm()) + " FWHM. With " + range
                        + ", the mean and max of all six spheres lie in " + bands + "; as scanned, "
                        + trials.get(0).outside().size() + " of the 12 values lie outside.",
                "For patients with the same scanner, reconstruction and voxel size: merit convert --cases CASES.csv"
                        + " --smooth-fwhm-mm " + Numbers.plain(best.fwhmMm()) + " -o FOLDER");
    }

    private List<String> failure(EarlTrial best, String bands) {
        boolean low = trials.get(0).outside().stream()
                .anyMatch(value -> value.recovery() < value.band().lower());
        return List.of(
                "No Gaussian filter brings this scan into " + bands + ". "
                        + (low
                                ? "Some recoveries are too low already, and smoothing lowers them: check the fill and"
                                        + " the calibration, or reconstruct more sharply."
                                : "Some recoveries fall below their bands before others have come down to theirs: check"
                                        + " the fill and the calibration, or change the reconstruction."),
                "The nearest is " + (best.fwhmMm() == 0 ? "no filter" : mm(best.fwhmMm())) + ", which leaves outside "
                        + Prose.some(best.outside().stream().map(Value::words).toList()) + ".");
    }

    private Table recoveries(EarlTrial best) {
        Table.Builder table =
                Table.withColumns("measure", "diameter_mm", "as_scanned", "smoothed", "band_from", "band_to", "within");
        for (int n = 0; n < best.values().size(); n++) {
            Value value = best.values().get(n);
            table.row(
                    value.measure(),
                    value.diameterMm(),
                    trials.get(0).values().get(n).recovery(),
                    value.recovery(),
                    value.band().lower(),
                    value.band().upper(),
                    value.band().holds(value.recovery()));
        }
        return table.build();
    }

    private Table widths() {
        Table.Builder table = Table.withColumns("fwhm_mm", "values_outside", "margin");
        trials.forEach(trial -> table.row(trial.fwhmMm(), trial.outside().size(), trial.margin()));
        return table.build();
    }

    private Chart recovery(EarlTrial best) {
        List<Chart.Panel> panels = new ArrayList<>();
        for (String measure : List.of("mean", "max")) {
            BiFunction<String, EarlTrial, Plot.Series> measured = (name, trial) -> new Plot.Series(
                    name,
                    Plot.Style.JOINED,
                    of(trial, measure)
                            .map(value -> new Plot.Point(value.diameterMm(), value.recovery()))
                            .toList());
            List<Plot.Series> series = new ArrayList<>(List.of(measured.apply("As scanned", trials.get(0))));
            series.add(new Plot.Series(
                    "EARL " + standard,
                    Plot.Style.POINTS,
                    of(best, measure)
                            .map(value -> NemaCharts.point(value.diameterMm(), value.band()))
                            .toList()));
            if (best.fwhmMm() > 0) {
                series.add(measured.apply("With " + mm(best.fwhmMm()), best));
            }
            panels.add(NemaCharts.recovery(
                    measure, of(best, measure).map(Value::diameterMm).toList(), series));
        }
        return new Chart(
                "recovery",
                "Recovery against the EARL " + standard + " bands",
                "Each bar is a band, with a mark at its middle." + estimated(),
                panels);
    }

    private Chart margins(String caption) {
        // Far outside the bands the margin would flatten the part that matters.
        double floor = EarlTrial.leastMarginOfInterest(trials);
        List<Plot.Point> points = trials.stream()
                .filter(trial -> trial.margin() >= floor)
                .map(trial -> new Plot.Point(trial.fwhmMm(), trial.margin()))
                .toList();
        return new Chart(
                "margin",
                "Which widths comply",
                "Widths at or above the line comply. " + caption + estimated(),
                List.of(new Plot(
                        "",
                        Plot.Axis.linear("Filter FWHM (mm)"),
                        Plot.Axis.linear("Margin"),
                        List.of(new Plot.Series("Margin", Plot.Style.LINE, points)),
                        Plot.Reference.level(0))));
    }

    private String estimated() {
        return converted ? " The recoveries are estimates, scaled to a ratio of 10." : "";
    }

    private static Stream<Value> of(EarlTrial trial, String measure) {
        return trial.values().stream().filter(value -> value.measure().equals(measure));
    }

    private static String mm(double fwhmMm) {
        return Numbers.decimals(fwhmMm, 1) + " mm";
    }
}
