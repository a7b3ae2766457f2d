package org.merit.reader.source;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.merit.core.InputException;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.core.result.Plane;
import org.merit.reader.design.Block;
import org.merit.reader.design.Design;
import org.merit.reader.design.Display;
import org.merit.reader.design.Draft;
import org.merit.reader.design.Item;
import org.merit.reader.design.Kind;
import org.merit.reader.design.Task;
import org.merit.reader.store.ImageShelf;

/**
 * Reads a study file with its tables and images. The file and the tables are checked in full before the images are
 * loaded. A fault is an {@link InputException}; images that were shelved before it stay, and belong to no study.
 */
public final class StudySource {
    private static final int MOST_DOUBTS = 20;

    private final List<String> warnings = new ArrayList<>();
    private final Reach reach;
    private final StudyFile study;
    private final CaseTable table;
    private final Layout layout;

    private StudySource(Path studyYaml, Reach reach) {
        this.reach = reach;
        study = StudyFile.read(studyYaml, reach);
        table = new CaseTable(study, reach, warnings::add);
        layout = Layout.of(study, table, warnings::add);
    }

    /** For the command line, where paths may lead anywhere. */
    public static Draft read(Path studyYaml, ImageShelf shelf, Workers workers, Progress progress) {
        return new StudySource(studyYaml, Reach.ANYWHERE).draft(shelf, workers, progress);
    }

    /**
     * For uploads: nothing outside the folder is opened, and messages give paths from it.
     *
     * @param studyYaml a path that starts with the folder's, or one relative to the folder
     */
    public static Draft readWithin(Path folder, Path studyYaml, ImageShelf shelf, Workers workers, Progress progress) {
        Reach reach = Reach.within(folder);
        Path root = folder.toAbsolutePath().normalize();
        Path given = studyYaml.toAbsolutePath().normalize();
        try {
            Path file = reach.check(given.startsWith(root) ? root.relativize(given) : studyYaml);
            return new StudySource(file, reach).draft(shelf, workers, progress);
        } catch (InputException e) {
            throw new InputException(reach.relative(String.valueOf(e.getMessage())), e);
        }
    }

    private Draft draft(ImageShelf shelf, Workers workers, Progress progress) {
        List<Row> rows = layout.rows();
        Kind kind = study.task().kind();
        Training.requireTest(study, table, layout.screens(), patients(Row::image), warning -> {});
        boolean fused = study.view().fused(table, rows, warnings::add);
        Loader loader = new Loader(table, study.view().unit(), shelf);
        loader.find(rows, fused, reach, workers);
        Optional<Plane> flat = loader.flat(rows.get(0));
        // What is stored does not depend on the window or the unit's name, which only the images can tell.
        Sight sight = new Sight(
                study.view().display(flat, fused, new Window(0, 1), ""),
                kind,
                study.task().radiusMm());
        List<Loaded> images = loader.load(
                rows,
                Foci.of(table, rows, sight.display(), kind, flat.isPresent()),
                sight,
                flat.isPresent(),
                workers,
                progress);
        if (kind.marked()) {
            TableChecks.oneSliceEach(table, images);
        }
        Foci.requireDecoys(table, images);
        sight.checkPointing(table, images, warnings::add);
        Display display = study.view()
                .display(
                        flat,
                        fused,
                        Window.pooled(images.stream().map(Loaded::values).toList()),
                        unit(images));
        List<Item> items = items(images);
        warnOf(images);
        return new Draft(
                design(display), items, warnings.stream().map(reach::relative).toList());
    }

    private Function<Screen, String> patients(Function<Row, ?> image) {
        return study.task().kind() == Kind.AFC
                ? new Clusters(layout.screens(), image)::of
                : screen -> screen.first().patient();
    }

    private List<Item> items(List<Loaded> images) {
        Map<Row, Loaded> byRow = images.stream().collect(Collectors.toMap(Loaded::row, image -> image));
        Function<Row, Loaded> loaded = row -> Objects.requireNonNull(byRow.get(row));
        // A file may be shown at several slices, and an image may have been copied to several files.
        Map<ImageFile, String> contents = new HashMap<>();
        Function<Screen, String> patient = patients(row -> contents.computeIfAbsent(
                row.image(), file -> loaded.apply(row).shown().image()));
        Training.requireTest(study, table, layout.screens(), patient, warnings::add);
        List<Screen> test = layout.screens().stream()
                .filter(screen -> screen.block() == Block.TEST)
                .toList();
        int sets = Groups.distinct(test, Screen::id).size();
        int independent = Groups.distinct(test, patient).size();
        if (study.task().kind() == Kind.AFC && independent < sets) {
            warnings.add("The " + sets + " test sets share images or patients, so they count as " + independent
                    + " in the analysis, and readers may recognise an image. More patients would mend that.");
        }
        return layout.screens().stream()
                .map(screen -> new Item(
                        screen.id(),
                        screen.method(),
                        patient.apply(screen),
                        screen.block(),
                        screen.rows().stream().map(loaded).map(Loaded::shown).toList(),
                        screen.first().diseased(),
                        loaded.apply(screen.first()).lesions()))
                .toList();
    }

    private Design design(Display display) {
        TaskKeys keys = study.task();
        Task task = keys.task(layout.screens().get(0).rows().size(), layout.realism(), display.cue());
        boolean training = layout.screens().stream().anyMatch(screen -> screen.block() == Block.TRAINING);
        boolean ownQuestion = keys.question().isPresent();
        return new Design(
                study.name(),
                keys.title().orElse(Wording.title(layout.realism(), ownQuestion)),
                keys.instructions()
                        .orElse(Wording.instructions(task, display, layout.realism(), ownQuestion, training)),
                task,
                display,
                study.plan());
    }

    private String unit(List<Loaded> images) {
        List<String> units = Groups.distinct(images, Loaded::unit);
        if (units.size() > 1) {
            warnings.add("The images are in different units (" + Blinding.units(images)
                    + "), so one window cannot suit them all. Set 'units:' under view, or convert them.");
            return "";
        }
        return units.get(0).replace("suv", "SUV").replace("bq/ml", "Bq/ml").replaceFirst("^hu$", "HU");
    }

    private void warnOf(List<Loaded> images) {
        Map<String, List<Loaded>> doubts = new LinkedHashMap<>();
        images.forEach(image -> image.doubts()
                .forEach(doubt ->
                        doubts.computeIfAbsent(doubt, key -> new ArrayList<>()).add(image)));
        doubts.entrySet().stream()
                .limit(MOST_DOUBTS)
                .forEach(doubt -> warnings.add("In "
                        + (doubt.getValue().size() == images.size() ? "all cases" : Loaded.cases(doubt.getValue()))
                        + ": " + ImageFile.advice(doubt.getKey())));
        if (doubts.size() > MOST_DOUBTS) {
            warnings.add("There are " + (doubts.size() - MOST_DOUBTS)
                    + " more doubts about images. 'merit info' shows those of each.");
        }
        Blinding blinding = new Blinding(warnings::add);
        List<Loaded> test = images.stream()
                .filter(image -> image.row().block() == Block.TEST)
                .toList();
        boolean choice = study.task().kind() == Kind.AFC;
        if (!TableChecks.methodTellsTruth(table.rows())) {
            blinding.checkWords(
                    study.task(), Groups.distinct(test, image -> image.row().method()));
        }
        blinding.checkArms(test);
        blinding.checkTruths(
                test, choice ? "right images" : "diseased cases", choice ? "foils" : "normal cases", layout.realism());
        blinding.checkRepeats(images);
    }
}
