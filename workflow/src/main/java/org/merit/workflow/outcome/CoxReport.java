package org.merit.workflow.outcome;

import java.util.List;
import java.util.stream.IntStream;
import org.merit.core.result.NamedTable.Shown;
import org.merit.core.result.Result;
import org.merit.core.result.Table;
import org.merit.stats.mrmc.Interval;
import org.merit.stats.outcome.Cox;
import org.merit.stats.outcome.MethodScores;
import org.merit.stats.outcome.Regression;
import org.merit.stats.outcome.Survival;

/** A Cox model of each score alone, and one of all together. */
final class CoxReport {
    private static final String JOINT = "joint";

    private final Result.Builder result;
    private final Survival survival;
    private final Cox.Ties ties;
    private final Table.Builder terms = Table.withColumns(
            "method", "model", "coefficient", "se", "hazard_ratio", "hazard_ratio_per_sd", "lower", "upper", "p");
    private final Table.Builder fits = Table.withColumns(
            "method", "model", "log_likelihood", "null_log_likelihood", "likelihood_ratio", "score_chi_square", "p");

    private CoxReport(Result.Builder result, Survival survival, Cox.Ties ties) {
        this.result = result;
        this.survival = survival;
        this.ties = ties;
    }

    static void addTo(Result.Builder result, Sample sample, Cox.Ties ties) {
        CoxReport report = new CoxReport(result, sample.outcomes().survival().orElseThrow(), ties);
        sample.methods().forEach(method -> report.fit("alone", List.of(method)));
        if (sample.methods().size() > 1) {
            report.fit(JOINT, sample.methods());
        }
        result.section("Cox regression")
                .table(
                        "cox",
                        "Hazard ratios",
                        "The coefficient and first ratio are for one unit of the score; the 95% interval is that of the ratio for one standard deviation."
                                + " The joint model shows what a score adds to the others. Hazards are assumed to be proportional.",
                        report.terms.build(),
                        Shown.REPORT)
                .table("cox_fits", "Likelihoods", "", report.fits.build(), Shown.DATA);
    }

    private void fit(String model, List<MethodScores> methods) {
        double[][] rows = IntStream.range(0, survival.size())
                .mapToObj(i ->
                        methods.stream().mapToDouble(one -> one.scores()[i]).toArray())
                .toArray(double[][]::new);
        Regression fit = Cox.fit(survival, rows, ties, 0).regression();
        String only = model.equals(JOINT) ? null : methods.get(0).method();
        fits.row(
                only,
                model,
                fit.logLikelihood(),
                fit.nullLogLikelihood(),
                fit.likelihoodRatio(),
                fit.scoreChiSquare(),
                fit.p());
        if (fit.separated()) {
            result.warning((only == null ? "The joint Cox model" : "The Cox model of " + only)
                    + " has no finite hazard ratio: the scores order some or all of the events perfectly.");
        }
        for (int j = 0; j < methods.size(); j++) {
            Regression.Term term = fit.terms().get(j);
            String method = methods.get(j).method();
            if (term.collinear()) {
                result.warning(
                        only == null && term.sd() > 0
                                ? "The joint Cox model leaves out " + method
                                        + ", which is collinear with the scores before it."
                                : "There is no hazard ratio for " + method
                                        + ", which is constant among the patients at risk.");
            }
            double beta = term.collinear() || fit.separated() ? Double.NaN : term.coefficient();
            Interval wald = Interval.normal(beta, term.se());
            terms.row(
                    method,
                    model,
                    beta,
                    term.se(),
                    Math.exp(beta),
                    Math.exp(beta * term.sd()),
                    Math.exp(wald.lower() * term.sd()),
                    Math.exp(wald.upper() * term.sd()),
                    wald.p());
        }
    }
}
