package org.merit.reader.demo;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Progress;
import org.merit.core.Require;
import org.merit.core.Seed;
import org.merit.core.Spelling;
import org.merit.core.Workers;
import org.merit.core.image.Grid;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.core.result.Result;
import org.merit.io.FileFaults;
import org.merit.io.ScratchFolder;
import org.merit.io.image.ImageFiles;
import org.merit.reader.design.Draft;
import org.merit.reader.design.Item;
import org.merit.reader.design.Shown;
import org.merit.reader.reading.State;
import org.merit.reader.results.AnalysisOptions;
import org.merit.reader.results.StudyAnalysis;
import org.merit.reader.store.Reader;
import org.merit.reader.store.Store;
import org.merit.reader.store.Study;

/**
 * Tries a study's design with scripted readers. They read a copy in a temporary data folder, whose clock skips the
 * washouts, so the study itself is only read.
 *
 * @param options how their answers are analysed
 */
public record DryRun(AnalysisOptions options) {
    public static final int MOST_READERS = 100;
    public static final DryRun DEFAULT = new DryRun(AnalysisOptions.DEFAULT);

    /**
     * The report that the study would give if it had these readers.
     *
     * @param otherSeed for the answers, in place of the study's
     */
    public Result run(
            Store store,
            String studyId,
            int readers,
            Skill skill,
            @Nullable Long otherSeed,
            Workers workers,
            Progress progress) {
        Study study = store.studies().get(studyId);
        List<Item> items = store.studies().items(studyId);
        check(study, items, readers, skill);
        Seed seed = new Seed(
                Objects.requireNonNullElse(otherSeed, study.design().plan().seed()));
        SkippingClock clock = new SkippingClock(store.clock().instant());
        try (ScratchFolder scratch = new ScratchFolder();
                Store copy = Store.open(scratch.file("data"), clock)) {
            progress.update("copying the study", 0);
            Map<String, String> standIns = new ConcurrentHashMap<>();
            UnaryOperator<String> standIn = image -> standIns.computeIfAbsent(
                    image, id -> copy.images().put(standIn(store.images().path(id), scratch.file(id + ".nii"))));
            List<Item> copied = workers.map(items.size(), n -> with(items.get(n), standIn));
            String id = copy.studies()
                    .create(new Draft(study.design(), copied, study.warnings()))
                    .id();
            ScriptedReader script = new ScriptedReader(copy, skill, seed);
            for (int number = 1; number <= readers; number++) {
                progress.update("reader " + number + " of " + readers, 0.9 * number / (readers + 1));
                Reader reader = copy.readers()
                        .invite(id, ScriptedReader.name(number), true)
                        .reader();
                State state;
                do {
                    state = script.read(reader);
                } while (clock.skipWashout(state));
            }
            return labelled(StudyAnalysis.run(copy, id, options, workers, progress.part(0.9, 1)), studyId, skill, seed);
        }
    }

    private static void check(Study study, List<Item> items, int readers, Skill skill) {
        Require.between("--readers", readers, 1, MOST_READERS);
        int groups = study.design().plan().groups();
        if (readers < groups) {
            throw new InputException(
                    "The study has " + groups + " groups of readers. Raise --readers to at least that.");
        }
        List<String> methods = items.stream().map(Item::method).distinct().toList();
        for (String method : new TreeSet<>(skill.byMethod().keySet())) {
            if (!methods.contains(method)) {
                throw new InputException("The study has no method '" + method + "'. "
                        + Spelling.suggestion(method, methods).strip());
            }
        }
    }

    private static Item with(Item item, UnaryOperator<String> standIn) {
        List<Shown> images = item.images().stream()
                .map(shown -> new Shown(standIn.apply(shown.image()), null, shown.originMm(), shown.focusMm()))
                .toList();
        return new Item(
                item.caseId(), item.method(), item.patient(), item.block(), images, item.diseased(), item.lesions());
    }

    /** An image's corner voxels, left empty: scripted readers need only its extent, and a study may have gigabytes. */
    private static byte[] standIn(Path image, Path scratch) {
        Grid grid = ImageFiles.read(image).grid();
        IntFunction<Vec3> step = axis -> grid.step(axis).times(Math.max(1, grid.size(axis) - 1));
        Grid corners = new Grid(
                Math.min(2, grid.nx()),
                Math.min(2, grid.ny()),
                Math.min(2, grid.nz()),
                grid.origin(),
                step.apply(0),
                step.apply(1),
                step.apply(2));
        ImageFiles.write(Volume.zeros(corners, Unit.UNKNOWN), scratch);
        try {
            return Files.readAllBytes(scratch);
        } catch (IOException e) {
            throw FileFaults.reading(scratch, e);
        }
    }

    private static Result labelled(Result found, String studyId, Skill skill, Seed seed) {
        List<String> answer = new ArrayList<>(found.answer());
        answer.add(
                0,
                "This is a dry run of the design, and the study is unchanged. Its readers were given " + skill.words()
                        + ".");
        Map<String, @Nullable Object> settings = new LinkedHashMap<>(found.settings());
        settings.put("study", studyId);
        settings.put("seed", seed.value());
        settings.put("auc", skill.auc());
        settings.put("method_auc", new TreeMap<>(skill.byMethod()));
        return new Result(
                "study simulate",
                "Dry run: " + found.title(),
                answer,
                List.of(),
                settings,
                found.warnings(),
                null,
                found.sections().stream()
                        .filter(section -> !section.title().equals(StudyAnalysis.REPEATING))
                        .toList());
    }
}
