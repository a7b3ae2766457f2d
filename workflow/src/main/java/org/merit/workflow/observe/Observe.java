package org.merit.workflow.observe;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;
import org.merit.core.InputException;
import org.merit.core.Progress;
import org.merit.core.Require;
import org.merit.core.Seed;
import org.merit.core.Workers;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.core.result.Result;
import org.merit.io.study.ImageRow;
import org.merit.io.study.ImageRows;
import org.merit.measure.observer.Mark;
import org.merit.measure.observer.Observer;
import org.merit.stats.figure.Utility;
import org.merit.stats.study.Ids;
import org.merit.workflow.Cohort;
import org.merit.workflow.comparison.Prose;
import org.merit.workflow.comparison.SharedParts;

/** {@code merit observe}: trains a model observer for each method on some patients' images, and scores the others'. */
public final class Observe {
    private ObserveSettings settings;
    private final Progress progress;
    private final Pass pass;
    private final Result.Builder result = Result.builder("observe", "Model observer study");

    private Observe(ObserveSettings settings, Workers workers, Progress progress) {
        this.settings = settings;
        this.progress = progress;
        pass = new Pass(settings, workers);
    }

    /** @throws InputException if the table contradicts itself, or leaves a method too few cases */
    public static Result run(Path cases, ObserveSettings settings, Workers workers, Progress progress) {
        Observe run = new Observe(settings, workers, progress);
        ImageRows table = new ImageRows(cases);
        try {
            run.observe(run.samples(table), workers);
        } catch (InputException e) {
            throw e.in(cases);
        }
        run.pass.addTo(run.result, table.table().file());
        run.settings.describe(run.result);
        return run.result.build();
    }

    private List<Sample> samples(ImageRows table) {
        List<ImageRow> rows = new ArrayList<>();
        Set<String> faulty = new HashSet<>();
        for (int row = 0; row < table.table().size(); row++) {
            try {
                rows.add(table.at(row));
            } catch (InputException e) {
                pass.fail(new Cohort.Failure(table.id(row), table.table().line(row), String.valueOf(e.getMessage())));
                faulty.add(table.id(row));
            }
        }
        // A case that has lost a row may have lost a lesion, whose mark would then count as false.
        rows.removeIf(row -> settings.searches() && faulty.contains(row.id()));
        if (rows.isEmpty()) {
            throw new InputException("no row can be used." + pass.losses());
        }
        if (!table.unusedColumns().isEmpty()) {
            result.warning("These columns were not used: "
                    + Prose.some(table.unusedColumns().stream().map(Ids::quote).toList())
                    + ". If one holds the dose or the patient, head it 'method' or 'patient'.");
        }
        if (!settings.searches() && rows.stream().anyMatch(row -> row.mask() != null)) {
            result.warning(
                    "The masks were not used, as the observer read known places. To search them, use --observer scanning.");
        }
        ObserveSettings.refuseIf(
                settings.trainFraction() != null && rows.get(0).training() != null,
                "the column 'set' says which cases are for training. Leave out --train-fraction.");
        ObserveSettings.refuseIf(
                settings.utility() != null
                        && rows.stream().anyMatch(row -> row.present() && Double.isNaN(row.trueValue())),
                "--utility needs a true_value in every row with the signal present. Fill them in.");
        return Samples.of(rows, settings.searches());
    }

    private void observe(List<Sample> samples, Workers workers) {
        List<String> methods = samples.stream().map(Sample::method).distinct().toList();
        Require.between("The number of methods", methods.size(), 1, 100);
        settings.reference().requireAmong(methods);
        SharedParts.warnOfLookAlikes(result, "methods", methods);
        if (methods.size() > 1) {
            requireSeveralCases(samples);
        }
        Map<String, Signal> signals =
                settings.signal().load(methods, settings.observer().signalDiameterMm(), pass);
        Likelihood likelihood = settings.likelihood();
        double share = likelihood != null ? 0 : Objects.requireNonNullElse(settings.trainFraction(), 0.5);
        Split split = Split.of(samples, share, settings.seed());
        requireClasses(split.test(), methods);
        Map<String, Trainer.Trained> trained = Map.of();
        Map<String, BiFunction<Sample, Scene, Answer>> readers = new HashMap<>();
        if (likelihood == null) {
            List<Sample> training = split.training().stream()
                    .filter(sample -> signals.isEmpty() || !sample.present())
                    .toList();
            double sizing = settings.choosesSize() ? share / 2 : 0;
            if (settings.choosesSize()) {
                // On a pass of its own, so that each bad case is named once, by training.
                Sizing sizes = new Sizing(new Trainer(settings, signals, new Pass(settings, workers)));
                settings = settings.sized(sizes.diameterMm(training, progress.part(0, sizing)));
            }
            trained = new Trainer(settings, signals, pass).train(training, methods, progress.part(sizing, share));
            trained.forEach((method, one) -> readers.put(method, reader(one.observer())));
            if (split.sharesImages()) {
                result.warning(
                        "Some images hold both training and test patients. That is sound only if their regions do not overlap and their noise is independent.");
            }
        } else {
            signals.forEach((method, signal) -> readers.put(
                    method, new StatedIdeal(likelihood, signal, settings.utility(), method, methods, pass)::read));
        }
        MeanSignal meanSignal = new MeanSignal(split.test(), settings.observer().signalDiameterMm());
        List<Pass.Done<Answer>> answers =
                pass.over(split.test(), "Test images", progress.part(share, 1), (sample, scene) -> {
                    Answer answer =
                            Objects.requireNonNull(readers.get(sample.method())).apply(sample, scene);
                    meanSignal.look(sample, scene);
                    return answer;
                });
        requireClasses(answers.stream().map(Pass.Done::sample).toList(), methods);
        Scores scores = new Scores(answers, settings);
        new ObserveReport(settings, scores, trained, workers).addTo(result);
        if (settings.choosesSize()) {
            result.answer(
                    "That size showed the signal best in training, and is no measurement of it. To set it, give --signal-diameter-mm.");
        }
        Pictures.addTo(result.section("What the observers saw"), methods, meanSignal, trained, settings.observer());
        ScoreTables.addTo(result, settings, scores, split);
    }

    /** A slip in one cell makes a method of its own. */
    private static void requireSeveralCases(List<Sample> samples) {
        Map<String, List<Sample>> byMethod = new TreeMap<>();
        samples.forEach(sample -> byMethod.computeIfAbsent(sample.method(), key -> new ArrayList<>())
                .add(sample));
        byMethod.forEach((method, own) -> ObserveSettings.refuseIf(
                own.size() == 1,
                "only row " + own.get(0).first().line() + " has the method " + Ids.quote(method)
                        + ". Spell it exactly as in the other rows, or add its cases."));
    }

    private void requireClasses(List<Sample> test, List<String> methods) {
        try {
            Split.requireClasses(test, methods, "test", true);
        } catch (InputException e) {
            throw pass.explain(String.valueOf(e.getMessage()), e);
        }
    }

    private BiFunction<Sample, Scene, Answer> reader(Observer observer) {
        Utility utility = settings.utility();
        Observer joint =
                utility == null || settings.observer().kind().scans() ? null : observer.forUtility(utility::of);
        return (sample, scene) -> {
            Volume image = scene.volume(sample);
            List<Vec3> places = scene.placesMm(sample);
            Seed seed = settings.seedOf(sample);
            List<Mark> marks = settings.searches()
                    ? observer.search(image, scene.searchMask(sample, settings.searchMm()), seed)
                    : List.of(observer.read(image, places.get(0), seed));
            if (!Double.isFinite(marks.get(0).score())) {
                throw new InputException("its score is " + marks.get(0).score() + ". Check the image's values.");
            }
            return new Answer(
                    marks, joint == null ? marks.get(0) : joint.read(image, places.get(0), seed), places, null);
        };
    }
}
