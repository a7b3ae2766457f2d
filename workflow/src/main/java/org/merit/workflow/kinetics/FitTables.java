package org.merit.workflow.kinetics;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.merit.core.result.Table;
import org.merit.pet.kinetics.Fit;
import org.merit.pet.kinetics.Model;
import org.merit.pet.kinetics.Parameter;
import org.merit.pet.kinetics.Readings;
import org.merit.stats.Estimate;

/** The regions' fits as tables. */
final class FitTables {
    private static final List<Parameter> RATES = Model.REVERSIBLE.parameters();

    private FitTables() {}

    /** The compartment fits: each region's best, or all with their quality. */
    static Table compartments(List<RegionFits> regions, boolean onlyBest) {
        Table.Builder table = Table.withColumns(Stream.of(
                        Stream.of("region", "model"),
                        RATES.stream().map(Parameter::text),
                        Stream.of("rmse", "aic", "best", "flags"))
                .flatMap(names -> names)
                .toArray(String[]::new));
        for (RegionFits region : regions) {
            for (Fit fit : region.fits().values()) {
                boolean best = region.best().filter(fit::equals).isPresent();
                if (onlyBest ? best : !fit.model().isGraphical()) {
                    List<Object> row = new ArrayList<>(
                            List.of(region.region().name(), fit.model().text()));
                    RATES.forEach(rate -> row.add(fit.value(rate)));
                    row.addAll(List.of(fit.quality().rmse(), fit.aic(), best, region.flags(fit)));
                    table.row(row.toArray());
                }
            }
        }
        return onlyBest ? table.build().without("rmse").without("aic").without("best") : table.build();
    }

    /** One plot's line for each region. */
    static Table lines(List<RegionFits> regions, Model model) {
        Table.Builder table = Table.withColumns(
                "region", model.main().text(), "se", "lower", "upper", "intercept", "frames", "r_squared", "flags");
        for (RegionFits region : regions) {
            Fit fit = region.fits().get(model);
            if (fit != null) {
                double slope = fit.value(model.main());
                double half = halfWidth(fit, model.main());
                table.row(
                        region.region().name(),
                        slope,
                        fit.se(model.main()),
                        slope - half,
                        slope + half,
                        fit.value(Parameter.INTERCEPT),
                        fit.quality().frames(),
                        fit.quality().rSquared(),
                        region.flags(fit));
            }
        }
        return table.build();
    }

    /** Every estimate, a row each. */
    static Table parameters(List<RegionFits> regions) {
        Table.Builder table =
                Table.withColumns("region", "model", "parameter", "unit", "estimate", "se", "lower", "upper", "flag");
        for (RegionFits region : regions) {
            region.fits().forEach((model, fit) -> {
                for (Parameter parameter : model.parameters()) {
                    Fit.Estimate estimate = fit.estimate(parameter);
                    double half = halfWidth(fit, parameter);
                    table.row(
                            region.region().name(),
                            model.text(),
                            parameter.symbol(),
                            parameter.unit(model),
                            estimate.value(),
                            estimate.se(),
                            estimate.value() - half,
                            estimate.value() + half,
                            estimate.doubt() == Fit.Doubt.NONE
                                    ? ""
                                    : estimate.doubt()
                                            .name()
                                            .toLowerCase(Locale.ROOT)
                                            .replace('_', ' '));
                }
            });
        }
        return table.build();
    }

    /** The curves as they were fitted, with each model's own. */
    static Table curves(List<RegionFits> regions, List<Model> models) {
        Table.Builder table = Table.withColumns(Stream.concat(
                        Stream.of("region", "start_min", "end_min", "measured"),
                        models.stream().map(model -> model.text().replace('-', '_')))
                .toArray(String[]::new));
        for (RegionFits region : regions) {
            Readings curve = region.region().curve();
            List<double[]> fitted = models.stream()
                    .map(region.fits()::get)
                    .map(fit -> fit == null ? curve.frames().each(frame -> Double.NaN) : fit.fitted())
                    .toList();
            for (int n = 0; n < curve.count(); n++) {
                List<Object> row = new ArrayList<>(List.of(
                        region.region().name(),
                        curve.frames().get(n).startMin(),
                        curve.frames().get(n).endMin(),
                        curve.value(n)));
                for (double[] values : fitted) {
                    row.add(values[n]);
                }
                table.row(row.toArray());
            }
        }
        return table.build();
    }

    private static double halfWidth(Fit fit, Parameter parameter) {
        int df = fit.quality().freedom();
        return df < 1 ? Double.NaN : Estimate.tQuantile(df) * fit.se(parameter);
    }
}
