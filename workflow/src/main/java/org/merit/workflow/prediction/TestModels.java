package org.merit.workflow.prediction;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.result.Result;
import org.merit.io.InputFiles;
import org.merit.io.model.OutcomeModel;
import org.merit.io.model.OutcomeModel.Entry;
import org.merit.io.model.OutcomeModelFiles;
import org.merit.io.table.Column;
import org.merit.io.table.InputTable;
import org.merit.learn.outcome.ByHorizon;
import org.merit.learn.outcome.Features;
import org.merit.learn.outcome.NewBatches;
import org.merit.learn.outcome.Pipeline;
import org.merit.workflow.comparison.Prose;
import org.merit.workflow.outcome.CompareScores;
import org.merit.workflow.outcome.Origin;
import org.merit.workflow.outcome.OutcomeOptions;

/**
 * {@code analyze outcomes} with saved models, on patients whom they have not seen.
 *
 * @param newBatches null to refuse a batch that the models were not fitted on
 * @param otherPatients whether ids that training patients also had belong to other people
 */
public record TestModels(
        StudyTables tables, Path file, @Nullable NewBatches newBatches, boolean otherPatients, OutcomeOptions options) {
    public Result run() {
        OutcomeModel saved = OutcomeModelFiles.read(file);
        if (saved.batch() == null && tables.batch() != null) {
            throw new InputException(file + ": the model was fitted without ComBat. Leave out --batch.");
        }
        Result.Builder result = Result.builder("analyze outcomes", "Saved models against a clinical outcome")
                .input(InputFiles.describe(file))
                .setting("saved_model", file.toString())
                .setting("fitted_outcome", saved.outcome())
                .setting("new_batches", newBatches == null ? null : newBatches.text())
                .setting("other_patients", otherPatients);
        Study study = new Study(
                tables.batch() == null ? tables.withBatch(saved.batch()) : tables,
                table -> columns(table, saved),
                result);
        if (study.isSurvival() != saved.isSurvival()) {
            throw new InputException(file + ": the model predicts " + saved.outcome() + ", but the table's outcome "
                    + (study.isSurvival()
                            ? "has times of follow-up. Remove them."
                            : "has no times. Name their column with --time."));
        }
        if (!study.outcome().equalsIgnoreCase(saved.outcome())) {
            result.warning("The model was fitted to the outcome " + saved.outcome() + ", and is tested on "
                    + study.outcome() + ". Check that they mean the same, in the same unit.");
        }
        Marks.leaveOut(saved.training(), study, otherPatients, result);
        OutcomeOptions judged = withFittedHorizon(saved);
        double horizon = PatientScores.horizon(study.outcomes(), judged);
        List<PatientScores> scores = new ArrayList<>();
        for (Entry entry : saved.models()) {
            source(entry, saved, study)
                    .ifPresentOrElse(
                            source -> scores.add(score(entry, source, study, horizon, result)),
                            () -> result.warning("The model " + entry.method()
                                    + " was not tested, since no table is called " + entry.table() + "."));
        }
        if (scores.isEmpty()) {
            throw new InputException(file + ": the models read tables called " + Prose.some(saved.tables())
                    + ". Name the files so, or add a column method with those names.");
        }
        Origin origin = new Origin(
                "Saved models ("
                        + Prose.some(scores.stream().map(PatientScores::method).toList()) + "), fitted to "
                        + Prose.count(saved.training().patients(), "other patient") + " with "
                        + Prose.count(saved.training().events(), "event") + ".",
                "The test is independent only if these patients played no part in choosing the models.",
                true,
                1);
        CompareScores.addTo(
                result,
                study.outcomes(),
                scores.stream().map(PatientScores::compared).toList(),
                judged,
                origin);
        PatientScores.addTable(result, study.patients(), Map.of(), scores);
        return result.build();
    }

    /** Unless another is asked for, the horizon is the one that any classifier was fitted for. */
    private OutcomeOptions withFittedHorizon(OutcomeModel saved) {
        for (Entry entry : saved.models()) {
            if (options.horizon() == null && entry.pipeline().scorer() instanceof ByHorizon fixed) {
                return options.withHorizon(fixed.horizon());
            }
        }
        return options;
    }

    /** The headings of those of the models' features that a table has. */
    private static List<String> columns(InputTable table, OutcomeModel saved) {
        List<String> names = saved.models().stream()
                .flatMap(entry -> entry.pipeline().preparation().names().stream())
                .distinct()
                .toList();
        List<String> found = names.stream()
                .flatMap(name -> FeatureSource.column(table, name).stream())
                .map(Column::heading)
                .toList();
        if (found.isEmpty()) {
            throw lacks(table, names);
        }
        return found;
    }

    private static InputException lacks(InputTable table, List<String> names) {
        return table.fault("the saved model needs " + Prose.some(names)
                + ". Extract the features with the settings of its training table.");
    }

    /** By name, unless there is only one on either side. */
    private static Optional<FeatureSource> source(Entry entry, OutcomeModel saved, Study study) {
        boolean alone = saved.tables().size() == 1 && study.sources().size() == 1;
        return study.sources().stream()
                .filter(source -> alone || source.name().equals(entry.table()))
                .findFirst();
    }

    private PatientScores score(Entry entry, FeatureSource source, Study study, double horizon, Result.Builder result) {
        List<String> names = entry.pipeline().preparation().names();
        List<String> absent = names.stream().filter(name -> !source.has(name)).toList();
        if (!absent.isEmpty()) {
            throw lacks(source.table().source(), absent);
        }
        Features features = study.features(source, names);
        for (int j = 0; j < names.size(); j++) {
            long gaps =
                    Arrays.stream(features.columns()[j]).filter(Double::isNaN).count();
            if (gaps == features.size()) {
                throw lacks(source.table().source(), List.of("values of " + names.get(j)));
            }
            if (gaps > 0) {
                result.warning(names.get(j) + " is undefined in " + Prose.count(gaps, "row") + " of " + source.name()
                        + ", where the training median stands in.");
            }
        }
        Pipeline pipeline = forBatches(entry.pipeline(), features, result);
        double[] outputs = PatientScores.of(study.patients(), pipeline.scores(features));
        double[] risks = Arrays.stream(outputs)
                .map(score -> pipeline.risk(score, horizon))
                .toArray();
        // Risks can tie at 0 or 1, and a hazard ratio belongs on the scale of the outputs.
        PatientScores scores = new PatientScores(entry.method(), outputs, outputs, risks);
        scores.warnOfNoRisks(pipeline.learner(), horizon, result);
        return scores;
    }

    private Pipeline forBatches(Pipeline pipeline, Features features, Result.Builder result) {
        List<String> unseen = NewBatches.of(pipeline, features);
        if (unseen.isEmpty()) {
            return pipeline;
        }
        if (newBatches == null) {
            throw new InputException(
                    file + ": ComBat was not fitted on the batch " + Prose.some(unseen) + ". Mend the name; or add"
                            + " --new-batches align if its patients are like those in training, or --new-batches unchanged to take its features as they are.");
        }
        result.warning("ComBat was not fitted on " + Prose.some(unseen)
                + (newBatches == NewBatches.ALIGN
                        ? ", whose features were given the training patients' means and SDs. That also removes any true difference in risk, which affects calibration."
                        : ", whose features were taken as they are."));
        return newBatches.extend(pipeline, features);
    }
}
