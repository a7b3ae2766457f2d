package org.merit.workflow.kinetics;

import java.util.List;
import org.merit.core.InputException;
import org.merit.core.result.NamedTable.Shown;
import org.merit.core.result.Result;
import org.merit.pet.kinetics.Model;
import org.merit.workflow.comparison.Prose;

/** Puts the regions' fits into a result. */
final class RegionReport {
    private static final String UNITS = "K1 and Ki are in ml/ml/min, k2 to k4 in 1/min, and vB and VT in ml/ml.";

    private final List<RegionFits> regions;
    private final List<RegionFits> drawn;
    private final List<Model> fitted;
    private final Result.Builder result;

    /** A model that the user named must fit some region. Any other is left out with a warning. */
    RegionReport(List<RegionFits> regions, List<Model> models, boolean named, Result.Builder result) {
        this.regions = regions;
        this.result = result;
        drawn = regions.stream().limit(FitCharts.MOST).toList();
        fitted = models.stream()
                .filter(model ->
                        regions.stream().anyMatch(region -> region.fits().containsKey(model)))
                .toList();
        if (fitted.isEmpty() || (named && fitted.size() < models.size())) {
            throw new InputException(String.join(" ", regions.get(0).refusals()));
        }
        regions.stream()
                .flatMap(region -> region.refusals().stream())
                .distinct()
                .forEach(why -> result.warning("Not fitted to "
                        + Prose.some(regions.stream()
                                .filter(region -> region.refusals().contains(why))
                                .map(region -> region.region().name())
                                .toList())
                        + ": " + why));
    }

    void add(Fitters fitters, String unit) {
        result.answer("Fitted " + Prose.list(fitted.stream().map(Model::text).toList()) + " to "
                + Prose.count(regions.size(), "region") + ".");
        long compartments =
                fitted.stream().filter(model -> !model.isGraphical()).count();
        if (compartments > 0) {
            compartments(compartments > 1, unit);
        }
        for (Model model : fitted) {
            if (model.isGraphical()) {
                plots(model, fitters);
            }
        }
        result.section("All estimates");
        result.table(
                "parameters",
                "Parameters and their errors",
                "The 95% intervals come from each curve's scatter about its fit. They take the input and the model as exact.",
                FitTables.parameters(regions),
                Shown.REPORT);
        result.table(
                "curves",
                "Curves",
                "Each frame's mean, corrected for decay to the injection, and each model's.",
                FitTables.curves(regions, fitted),
                Shown.DATA);
    }

    private void compartments(boolean several, String unit) {
        result.section("Compartment models");
        result.table(
                "best",
                several ? "The best compartment model for each region" : "Compartment fits",
                (several ? "Chosen by AIC. " : "") + UNITS,
                FitTables.compartments(regions, true),
                Shown.SUMMARY);
        result.add(FitCharts.fits(drawn, unit));
        noteDrawn();
        result.table(
                "fits",
                "All compartment fits",
                UNITS + " The lowest AIC is best; a difference under 2 means little.",
                FitTables.compartments(regions, false),
                several ? Shown.REPORT : Shown.DATA);
    }

    private void plots(Model model, Fitters fitters) {
        boolean patlak = model == Model.PATLAK;
        result.section(patlak ? "Patlak" : "Logan");
        result.table(
                model.text(),
                patlak ? "Patlak: net influx of a trapped tracer" : "Logan: distribution volume of a reversible tracer",
                patlak
                        ? "Ki is the slope, in ml/ml/min of the whole region, blood included: (1 - vB) times the model's Ki."
                        : "VT is the slope, in ml/ml of the whole region, blood included. Noise and an early t* bias it down.",
                FitTables.lines(regions, model),
                Shown.SUMMARY);
        result.add(FitCharts.plots(drawn, model, fitters));
        noteDrawn();
    }

    private void noteDrawn() {
        if (drawn.size() < regions.size()) {
            result.paragraph("The first " + drawn.size() + " of the " + regions.size() + " regions are drawn.");
        }
    }
}
