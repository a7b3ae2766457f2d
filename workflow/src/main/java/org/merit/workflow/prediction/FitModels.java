package org.merit.workflow.prediction;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.core.result.Result;
import org.merit.io.OutputFiles;
import org.merit.io.model.OutcomeModel;
import org.merit.io.model.OutcomeModelFiles;
import org.merit.learn.outcome.CrossValidation;
import org.merit.learn.outcome.Folds;
import org.merit.learn.outcome.Learner;
import org.merit.stats.outcome.Classes;
import org.merit.stats.outcome.Outcomes;
import org.merit.stats.outcome.Survival;
import org.merit.workflow.comparison.Prose;
import org.merit.workflow.outcome.OutcomeOptions;

/**
 * {@code analyze outcomes} on tables of features: compares pipelines by cross-validation, on the same folds.
 *
 * @param output where to save the pipelines that were fitted to all patients
 */
public record FitModels(
        StudyTables tables,
        FitOptions fit,
        OutcomeOptions options,
        @Nullable Path output) {
    /** So many put one event, and one patient without, into every inner fold. */
    private static final int LEAST_OF_EACH = 10;

    public Result run(Workers workers, Progress progress) {
        if (output != null) {
            OutputFiles.checkFile(
                    output,
                    Stream.concat(
                                    tables.paths().stream(),
                                    Stream.of(fit.keep(), fit.retest()).flatMap(Stream::ofNullable))
                            .toList());
        }
        Result.Builder result = Result.builder("analyze outcomes", "Fitted models against a clinical outcome");
        Study study = new Study(tables, table -> fit.features(), result);
        Outcomes outcomes = study.outcomes();
        requireEnough(outcomes);
        double horizon = PatientScores.horizon(outcomes, options);
        List<Candidate> candidates = Candidates.of(study, fit, options.horizon(), result);
        outcomes.survival().ifPresent(survival -> checkByHorizon(survival, horizon, result));
        candidates.forEach(FitModels::requireFeatures);
        HeldOut.check(outcomes, candidates.stream().map(Candidate::name).toList(), options);
        describe(result, candidates);

        Folds folds = Folds.deal(
                candidates.get(0).features(),
                candidates.get(0).target(),
                CrossValidation.FOLDS,
                fit.seed().derive("folds"));
        List<Validated> methods = Validated.all(candidates, folds, fit.seed(), workers, progress);
        List<PatientScores> scores = methods.stream()
                .map(method -> scores(method, study.patients(), horizon, result))
                .toList();
        HeldOut.addTo(result, outcomes, scores, options);
        ModelReport.add(result, methods);
        PatientScores.addTable(result, study.patients(), folds.ofPatient(), scores);
        if (output != null) {
            OutcomeModelFiles.write(
                    output,
                    new OutcomeModel(
                            study.outcome(),
                            tables.batch(),
                            Marks.of(study),
                            methods.stream()
                                    .map(method -> new OutcomeModel.Entry(
                                            method.name(),
                                            method.candidate().table(),
                                            method.whole().pipeline()))
                                    .toList()));
            result.answer("Fitted to all patients, "
                    + Prose.some(methods.stream().map(Validated::name).toList())
                    + (methods.size() == 1 ? " is" : " are") + " saved in " + output + ".");
        }
        return result.build();
    }

    private static void requireEnough(Outcomes outcomes) {
        int events = outcomes.eventCount();
        boolean timed = outcomes.survival().isPresent();
        if (events < LEAST_OF_EACH || outcomes.size() - (timed ? LEAST_OF_EACH : events) < LEAST_OF_EACH) {
            throw new InputException(
                    "Fitting in nested folds needs " + LEAST_OF_EACH + " or more patients with the event, and "
                            + (timed ? 2 * LEAST_OF_EACH + " in all" : "as many without") + ". Here " + events + " of "
                            + outcomes.size()
                            + " had it. Check --event, or judge a few features as finished scores with --methods.");
        }
    }

    /** For the learners of binary outcomes, if there are any. */
    private void checkByHorizon(Survival survival, double horizon, Result.Builder result) {
        List<String> binary = fit.learners().stream()
                .filter(learner -> !learner.suits(true))
                .map(Learner::text)
                .toList();
        if (binary.isEmpty()) {
            return;
        }
        Classes classes = Classes.byHorizon(survival, horizon);
        if (Math.min(classes.positives(), classes.negatives()) < LEAST_OF_EACH) {
            throw new InputException("--model " + binary.get(0) + " needs " + LEAST_OF_EACH
                    + " or more events by the horizon, and as many patients followed beyond it. Here there are "
                    + classes.positives() + " and " + classes.negatives() + ". Choose another --horizon, or use cox.");
        }
        int censored = survival.size() - classes.known().length;
        if (censored > 0) {
            result.warning(
                    "The fitting of " + Prose.some(binary) + " leaves out " + Prose.count(censored, "patient")
                            + " censored by the horizon, which tends to overstate the risk. All patients are scored and judged.");
        }
    }

    private static void requireFeatures(Candidate candidate) {
        if (!candidate.recipe().screen().passesAny(candidate.features())) {
            throw new InputException(
                    "No feature of " + candidate.table() + " passes the screen: each is often undefined,"
                            + " constant, unrepeatable or a restatement of volume. Check --features, --min-icc and --max-correlation.");
        }
    }

    private void describe(Result.Builder result, List<Candidate> candidates) {
        result.setting("features", fit.features())
                .setting("volume", candidates.get(0).recipe().screen().volume())
                .setting("min_icc", fit.retest() == null ? null : fit.leastIcc())
                .setting("max_correlation", fit.mostCorrelation())
                .setting("max_features", fit.mostFeatures())
                .setting("folds", CrossValidation.FOLDS)
                .setting("variance_factor", CrossValidation.VARIANCE_FACTOR)
                .setting("seed", fit.seed().value());
    }

    private static PatientScores scores(
            Validated method, List<String> patients, double horizon, Result.Builder result) {
        Map<String, Double> percentiles = new HashMap<>();
        Map<String, Double> outputs = new HashMap<>();
        Map<String, Double> risks = new HashMap<>();
        for (CrossValidation.Fold fold : method.folds()) {
            percentiles.putAll(fold.percentiles());
            outputs.putAll(fold.scores());
            fold.scores()
                    .forEach((patient, score) ->
                            risks.put(patient, fold.fitted().pipeline().risk(score, horizon)));
        }
        PatientScores scores = new PatientScores(
                method.name(),
                PatientScores.of(patients, percentiles),
                PatientScores.of(patients, outputs),
                PatientScores.of(patients, risks));
        scores.warnOfNoRisks(method.candidate().recipe().learner(), horizon, result);
        return scores;
    }
}
