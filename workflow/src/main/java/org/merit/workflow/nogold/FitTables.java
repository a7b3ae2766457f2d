package org.merit.workflow.nogold;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.merit.core.result.NamedTable;
import org.merit.core.result.Result;
import org.merit.core.result.Table;
import org.merit.stats.nogold.Family;
import org.merit.stats.nogold.Fit;
import org.merit.stats.nogold.Model;
import org.merit.stats.nogold.Noise;
import org.merit.stats.nogold.Prior;

/** The parameters of the fits, what priors did to them, and each case's estimate. */
final class FitTables {
    private final Ranked ranked;
    private final List<String> methods;
    private final Model model;

    FitTables(Ranked ranked) {
        this.ranked = ranked;
        methods = ranked.methods();
        model = ranked.options().model();
    }

    void addTo(Result.Builder result) {
        result.table(
                "parameters",
                "Parameters of each method",
                "Reading = slope \u00d7 true value + intercept + noise"
                        + (ranked.options().log() ? ", in natural logarithms. " : ". ") + scale()
                        + " Reliability is the share of a method's variance that is not noise.",
                parameters(ranked.assessment()::fit),
                NamedTable.Shown.REPORT);
        result.table("fits", "Likelihood and distribution of the true values", "", fits(), NamedTable.Shown.REPORT);
        if (ranked.assessment().has(Noise.CORRELATED)) {
            result.table(
                    "noise_correlations",
                    "Correlations of the noise",
                    "From the fit that allows them. They are poorly determined unless the true values are far from normal.",
                    correlations(),
                    NamedTable.Shown.REPORT);
        }
        if (!model.priors().isEmpty()) {
            result.table(
                    "priors",
                    "Priors",
                    "tables/priors.csv can be edited and given as --priors.",
                    priors(),
                    NamedTable.Shown.REPORT);
        }
        if (model.informed()) {
            Map<Noise, Fit> fits = new EnumMap<>(Noise.class);
            ranked.noises().forEach(noise -> fits.put(noise, Fit.of(ranked.readings(), model.uninformed(), noise)));
            result.table(
                    "without_priors",
                    "The fits without priors or calibration cases",
                    "What the patients alone give.",
                    parameters(noise -> Objects.requireNonNull(fits.get(noise))),
                    NamedTable.Shown.SUMMARY);
        }
        result.paragraph(
                "Each case's estimated true value is in the table 'estimates', in results.json and tables/estimates.csv.");
        result.table("estimates", "Each case's estimated true value", "", estimates(), NamedTable.Shown.DATA);
        if (!ranked.incomplete().isEmpty()) {
            Table.Builder dropped = Table.withColumns("case");
            ranked.incomplete().forEach(dropped::row);
            result.table("dropped", "Incomplete cases", "", dropped.build(), NamedTable.Shown.DATA);
        }
    }

    private String scale() {
        if (!ranked.hasUnits()) {
            return "True values are on an arbitrary scale from 0 to 1, so only ratios of slopes have a meaning.";
        }
        return !model.informed()
                ? "Slopes and intercepts rest on the bounds, and are rough even if those are right; ratios of slopes do not."
                : "True values are in their own units.";
    }

    private Table parameters(Function<Noise, Fit> fits) {
        Table.Builder table = Table.withColumns(
                "noise",
                "method",
                "slope",
                "intercept",
                "noise_sd",
                "nsr",
                "nsr_relative",
                "reliability",
                "rank",
                "note");
        for (Noise noise : ranked.noises()) {
            Fit fit = fits.apply(noise);
            for (int k = 0; k < methods.size(); k++) {
                double nsr = fit.relativeNsr(k);
                table.row(
                        ReasonWords.key(noise),
                        methods.get(k),
                        fit.slope(k),
                        fit.intercept(k),
                        fit.noiseSd(k),
                        fit.nsr(k),
                        nsr,
                        1 / (1 + nsr * nsr),
                        fit.ranking().indexOf(k) + 1,
                        RankingReport.note(fit, k));
            }
        }
        return table.build();
    }

    private Table fits() {
        boolean beta = model.family() == Family.BETA;
        Table.Builder table = Table.withColumns(
                "noise",
                "log_likelihood",
                "objective",
                beta ? "alpha" : "mu",
                beta ? "beta" : "tau",
                "converged",
                "failed_resamples");
        for (Noise noise : ranked.noises()) {
            Fit fit = ranked.assessment().fit(noise);
            table.row(
                    ReasonWords.key(noise),
                    fit.logLikelihood(),
                    fit.objective(),
                    fit.shape(0),
                    fit.shape(1),
                    fit.converged(),
                    ranked.assessment().bootstrap(noise).failures());
        }
        return model.informed() ? table.build() : table.build().without("objective");
    }

    private Table correlations() {
        Fit fit = ranked.assessment().fit(Noise.CORRELATED);
        Table.Builder table = Table.withColumns("first", "second", "correlation");
        for (int k = 0; k < methods.size(); k++) {
            for (int l = k + 1; l < methods.size(); l++) {
                table.row(methods.get(k), methods.get(l), fit.correlation(k, l));
            }
        }
        return table.build();
    }

    private Table priors() {
        Table.Builder table = Table.withColumns(
                "method", "slope", "slope_sd", "intercept", "intercept_sd", "noise_sd", "log_noise_sd_sd");
        for (Prior one : model.priors()) {
            table.row(
                    one.method(),
                    one.slope(),
                    one.slopeSd(),
                    one.intercept(),
                    one.interceptSd(),
                    one.noiseSd(),
                    one.logNoiseSdSd());
        }
        return table.build();
    }

    private Table estimates() {
        double[] means = ranked.fit().posteriorMeans();
        Table.Builder table = Table.withColumns("case", "patient", "estimate");
        for (int i = 0; i < ranked.cases(); i++) {

            table.row(
                    ranked.readings().cases().get(i),
                    ranked.readings().patients().get(i),
                    ranked.hasUnits() ? ranked.options().measured(means[i]) : means[i]);
        }
        return table.build();
    }
}
