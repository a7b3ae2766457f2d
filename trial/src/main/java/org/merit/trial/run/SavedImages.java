package org.merit.trial.run;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.merit.core.InputException;
import org.merit.core.image.Cropping;
import org.merit.core.image.Grid;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.core.result.Table;
import org.merit.io.image.ImageFiles;
import org.merit.io.table.CsvTables;
import org.merit.measure.Uptake;
import org.merit.pet.phantom.Patient;
import org.merit.pet.phantom.PlainCt;
import org.merit.pet.phantom.TwinnedPopulation;
import org.merit.trial.cache.ImageFolder;
import org.merit.trial.cache.Key;
import org.merit.trial.method.Recipe;
import org.merit.trial.run.Truth.KnownLesion;
import org.merit.trial.study.Arm;
import org.merit.trial.study.Study;

/**
 * Writes a trial's images for human readers: each arm's first realisation of every patient and twin, a CT of the body
 * without its lesions, and the tables of cases and lesions that a reader study takes.
 */
public final class SavedImages {
    private static final int LONGEST_NAME = 60;

    private final Study study;
    private final ImageFolder folder;
    private final Map<Arm, String> files = new LinkedHashMap<>();
    private final Map<Integer, Saved> patients = new ConcurrentSkipListMap<>();

    private record Saved(Truth truth, Vec3 focusMm, boolean hasTwin) {}

    public SavedImages(Study study, ImageFolder folder) {
        this.study = study;
        this.folder = folder;
        if (study.unsaved().containsAll(study.arms())) {
            throw new InputException("--save-images has nothing to save, since estimators make no image. Remove it.");
        }
        for (Arm arm : study.arms().stream()
                .filter(one -> !study.unsaved().contains(one))
                .toList()) {
            // The number keeps apart names that differ only in case or punctuation.
            String name = (files.size() + 1) + "-" + method(arm).replaceAll("[^A-Za-z0-9]+", "-");
            files.put(arm, name.substring(0, Math.min(name.length(), LONGEST_NAME)) + ".nii.gz");
        }
    }

    /** The key of everything that decides a study's saved images. */
    public static Key key(Study study) {
        Key key = Key.ROOT
                .with("patients", study.cohort().patients())
                .with("twins", study.tasks().detects());
        for (Slot slot : Subject.patient(study, 1).slots()) {
            for (Recipe recipe : study.methods(slot.dose())) {
                key = takes(study, slot, recipe) ? key.with(slot.arm(recipe).label(), slot.image(recipe)) : key;
            }
        }
        return key;
    }

    /** Keys that no cache holds, which tell a {@link Forecast} that the saved images are needed. */
    Stream<Key> keys(Slot slot, Recipe recipe) {
        return takes(study, slot, recipe) ? Stream.of(slot.image(recipe).part("saved")) : Stream.empty();
    }

    void image(Subject subject, Slot slot, Recipe recipe, Supplier<Volume> image) {
        if (takes(study, slot, recipe)) {
            ImageFiles.write(image.get(), folder.file(imageName(subject.number(), subject.isTwin(), slot.arm(recipe))));
        }
    }

    /**
     * Notes a patient whose images are written, and writes the CT, which the twin shares.
     *
     * @param focusMm the first lesion, or a place drawn as lesions' places are
     */
    void patient(int number, Truth truth, Vec3 focusMm, boolean hasTwin, Supplier<Patient> withoutLesions) {
        if (hasCt()) {
            ImageFiles.write(ct(withoutLesions.get()), folder.file(ctName(number)));
        }
        patients.put(number, new Saved(truth, focusMm, hasTwin));
    }

    /** Writes the tables, puts the folder in place, and says what it holds. */
    public String finish() {
        Table cases = cases();
        CsvTables.write(folder.file("cases.csv"), hasCt() ? cases : cases.without("ct"));
        CsvTables.write(folder.file("lesions.csv"), lesions());
        Set<String> names = new LinkedHashSet<>(List.of("cases.csv", "lesions.csv"));
        for (String column : hasCt() ? List.of("image", "ct") : List.of("image")) {
            IntStream.range(0, cases.rows().size()).forEach(row -> names.add(String.valueOf(cases.get(row, column))));
        }
        folder.publish(names);
        return "Images: " + cases.rows().size() + " in " + folder.path() + ", listed in cases.csv.";
    }

    private Table cases() {
        Table.Builder table =
                Table.withColumns("case", "method", "image", "ct", "truth", "patient", "x_mm", "y_mm", "z_mm");
        patients.forEach((number, saved) -> {
            for (boolean twin : saved.hasTwin() ? List.of(false, true) : List.of(false)) {
                for (Arm arm : files.keySet()) {
                    table.row(
                            number + (twin ? "-twin" : ""),
                            method(arm),
                            imageName(number, twin, arm),
                            ctName(number),
                            twin || saved.truth().lesions().isEmpty() ? 0 : 1,
                            String.valueOf(number),
                            saved.focusMm().x(),
                            saved.focusMm().y(),
                            saved.focusMm().z());
                }
            }
        });
        return table.build();
    }

    private Table lesions() {
        Table.Builder table = Table.withColumns(
                "case",
                "lesion",
                "x_mm",
                "y_mm",
                "z_mm",
                "diameter_mm",
                "volume_ml",
                "suv_mean",
                "suv_max",
                "suv_peak",
                "tlg",
                "organ");
        patients.forEach((number, saved) -> {
            for (KnownLesion lesion : saved.truth().lesions()) {
                Uptake truth = lesion.uptake();
                table.row(
                        String.valueOf(number),
                        lesion.id(),
                        lesion.centre().x(),
                        lesion.centre().y(),
                        lesion.centre().z(),
                        lesion.diameterMm(),
                        truth.volumeMl(),
                        truth.suvMean(),
                        truth.suvMax(),
                        truth.suvPeak(),
                        truth.tlg(),
                        lesion.organ());
            }
        });
        return table.build();
    }

    /** The slices of the body that lie in the images. */
    private Volume ct(Patient body) {
        Grid grid = body.attenuation().grid();
        Grid field = study.protocol().imageGrid().moved(body.isocentre());
        int first = (int)
                Math.max(0, Math.floor(grid.indexOf(field.position(0, 0, -0.5)).z()));
        int last = (int) Math.min(
                grid.nz() - 1,
                Math.ceil(grid.indexOf(field.position(0, 0, field.nz() - 0.5)).z()));
        return PlainCt.of(
                Cropping.to(body.attenuation(), grid.block(0, 0, first, grid.nx(), grid.ny(), last - first + 1)));
    }

    /** Only a body that exists without its lesions has a CT that does not show them. */
    private boolean hasCt() {
        return study.cohort().population() instanceof TwinnedPopulation;
    }

    private String method(Arm arm) {
        return study.protocol().doses().size() > 1 ? arm.label() : arm.method();
    }

    private String imageName(int patient, boolean twin, Arm arm) {
        return "patient-" + patient + (twin ? "/twin-" : "/") + files.get(arm);
    }

    private static String ctName(int patient) {
        return "patient-" + patient + "/ct.nii.gz";
    }

    private static boolean takes(Study study, Slot slot, Recipe recipe) {
        return slot.realization() == 1 && !study.unsaved().contains(slot.arm(recipe));
    }
}
