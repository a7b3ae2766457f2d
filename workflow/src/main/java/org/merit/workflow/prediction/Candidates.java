package org.merit.workflow.prediction;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.result.Result;
import org.merit.io.InputFiles;
import org.merit.io.features.FeatureTable;
import org.merit.io.features.FeatureTables;
import org.merit.io.features.KeepList;
import org.merit.io.table.Column;
import org.merit.io.table.InputTable;
import org.merit.io.table.Tables;
import org.merit.learn.outcome.Features;
import org.merit.learn.outcome.Learner;
import org.merit.learn.outcome.Recipe;
import org.merit.learn.outcome.Retest;
import org.merit.learn.outcome.Screen;
import org.merit.stats.study.Ids;

/** Makes a method of each table and learner, and one of the volume alone. */
final class Candidates {
    static final String BASELINE = "volume only";

    private static final String VOLUME = "morph_volume|morph_vol_approx|original_shape_MeshVolume"
            + "|original_shape_VoxelVolume|volume_ml|volume_mm3|volume|mtv|mtv_ml";
    private static final int MOST_METHODS = 50;
    /** So many leave two in every inner training set. */
    private static final int LEAST_IN_BATCH = 8;

    private Candidates() {}

    static List<Candidate> of(Study study, FitOptions options, @Nullable Double horizon, Result.Builder result) {
        Learner plain = study.isSurvival() ? Learner.COX : Learner.LOGISTIC;
        List<Learner> learners = options.learners().isEmpty() ? List.of(plain) : options.learners();
        if (learners.size() * study.sources().size() > MOST_METHODS) {
            throw new InputException("The tables and models make "
                    + learners.size() * study.sources().size() + " methods, but at most " + MOST_METHODS
                    + " can be compared. Choose some with --methods.");
        }
        Optional<KeepList> keep = Optional.ofNullable(options.keep()).map(KeepList::read);
        Optional<FeatureTable> retest = Optional.ofNullable(options.retest())
                .map(path -> FeatureTables.read(path, options.features(), List.of()));
        Stream.ofNullable(options.keep())
                .forEach(path ->
                        result.input(InputFiles.describe(Tables.read(path).file())));
        retest.ifPresent(
                table -> result.input(InputFiles.describe(table.source().file())));
        List<Candidate> candidates = new ArrayList<>();
        Candidate baseline = null;
        for (FeatureSource source : study.sources()) {
            List<String> offered = Restatements.without(source, study, options.features(), result);
            Optional<String> volume = volume(source.table().source(), options);
            Features features = study.features(
                    source,
                    Stream.concat(offered.stream(), volume.stream()).distinct().toList());
            requireBatches(features, source, "");
            List<String> kept = keep.map(
                            list -> kept(list, source, offered, study.sources().size()))
                    .orElse(offered);
            Set<String> unlisted = new HashSet<>(features.names());
            kept.forEach(unlisted::remove);
            Map<String, String> owners = study.patientsOfCases(source);
            Retest repeats = retest.map(table -> Retests.of(table, source.name(), kept, owners))
                    .orElse(Retest.NONE);
            Screen screen =
                    new Screen(unlisted, repeats, options.leastIcc(), volume.orElse(null), options.mostCorrelation());
            for (Learner learner : learners) {
                requireSuits(learner, study, features, horizon);
                if (horizon != null && study.isSurvival() && !learner.suits(true)) {
                    requireBatches(
                            features.rows(study.target(features.patients()).knownBy(horizon)),
                            source,
                            " with a known outcome at the horizon");
                }
                String name = study.sources().size() == 1
                        ? learner.text()
                        : learners.size() == 1 ? source.name() : source.name() + " " + learner.text();
                candidates.add(new Candidate(
                        name,
                        source.name(),
                        offered,
                        features,
                        study.target(features.patients()),
                        new Recipe(learner, screen, options.mostFeatures(), horizon == null ? Double.NaN : horizon)));
            }
            if (baseline == null && options.baseline() && volume.isPresent()) {
                List<String> one = List.of(volume.get());
                baseline = new Candidate(
                        BASELINE,
                        source.name(),
                        one,
                        features.only(one).withoutBatches(),
                        study.target(features.patients()),
                        new Recipe(plain, Screen.DEFAULT, 1));
                baseline = Screen.DEFAULT.passesAny(baseline.features()) ? baseline : null;
            }
        }
        if (baseline != null && candidates.stream().noneMatch(one -> one.name().equals(BASELINE))) {
            candidates.add(baseline);
        }
        return candidates;
    }

    private static Optional<String> volume(InputTable table, FitOptions options) {
        return (options.volume() == null ? table.find(VOLUME) : Optional.of(table.column(options.volume())))
                .map(Column::heading);
    }

    /** A lone table without methods of its own takes the features that no method drops, unless the list names it. */
    private static List<String> kept(KeepList list, FeatureSource source, List<String> offered, int sources) {
        return sources == 1
                        && source.table().methods().isEmpty()
                        && !list.methods().contains(source.name())
                ? list.kept(offered)
                : list.kept(offered, source.name());
    }

    private static void requireSuits(Learner learner, Study study, Features features, @Nullable Double horizon) {
        if (!learner.suits(study.isSurvival()) && !(study.isSurvival() && horizon != null)) {
            throw new InputException(
                    "--model " + learner.text()
                            + (study.isSurvival()
                                    ? " is for a binary outcome, but the table has times of follow-up. Give the --horizon by which to predict the event, or use cox or forest."
                                    : " needs times of follow-up. Name their column with --time, or use logistic, svm or forest."));
        }
        if (features.size() > learner.mostRows()) {
            throw new InputException("--model " + learner.text() + " takes at most " + learner.mostRows()
                    + " rows, and there are " + features.size() + ". Use logistic or cox.");
        }
    }

    private static void requireBatches(Features features, FeatureSource source, String which) {
        Map<String, Set<String>> members = new TreeMap<>();
        for (int row = 0; row < features.batches().size(); row++) {
            members.computeIfAbsent(features.batches().get(row), key -> new HashSet<>())
                    .add(features.patients().get(row));
        }
        members.forEach((batch, patients) -> {
            if (patients.size() < LEAST_IN_BATCH || members.size() == 1) {
                throw source.table()
                        .source()
                        .fault("ComBat inside folds needs two or more batches of " + LEAST_IN_BATCH
                                + " or more patients each" + which + ", but " + Ids.quote(batch)
                                + (members.size() == 1
                                        ? " is the only one. Leave out --batch."
                                        : " has " + patients.size()
                                                + ". Check its name, merge it with a like batch, or leave it out."));
            }
        });
    }
}
