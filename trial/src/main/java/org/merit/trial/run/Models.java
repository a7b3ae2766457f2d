package org.merit.trial.run;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.merit.core.InputException;
import org.merit.core.Workers;
import org.merit.core.image.Volume;
import org.merit.io.OutputFiles;
import org.merit.io.iqt.IqtFiles;
import org.merit.io.iqt.IqtLevels;
import org.merit.learn.iqt.IqtModel;
import org.merit.trial.method.Recipe;
import org.merit.trial.study.Arm;
import org.merit.trial.study.DoseLevel;
import org.merit.trial.study.Transfer;

/**
 * The models of a study's {@link Transfer} methods.
 *
 * @param byArm under the dose that a model is for, and not under those that borrow it
 */
record Models(Map<Arm, IqtModel> byArm) {
    static final Models NONE = new Models(Map.of());

    private static final int LONGEST_NAME = 60;

    /** Those that come from files. A dose that a file has no model for is refused. */
    static Map<Arm, IqtModel> saved(Bench bench) {
        Map<Arm, IqtModel> models = new HashMap<>();
        for (Recipe recipe : bench.study().methods()) {
            if (recipe.method() instanceof Transfer.Saved saved) {
                for (DoseLevel dose : bench.study().doses(recipe.name())) {
                    DoseLevel own = saved.fitting().modelDose(dose);
                    try {
                        models.put(
                                new Arm(recipe.name(), own),
                                saved.levels().at(trueCounts(bench, own)).model());
                    } catch (InputException e) {
                        throw new InputException(
                                "methods." + recipe.name() + ", " + saved.file() + ": " + e.getMessage() + " Or leave "
                                        + dose.label() + " out, with the method's key doses.",
                                e);
                    }
                }
            }
        }
        return models;
    }

    Volume apply(String name, Transfer method, DoseLevel dose, Volume image, Workers workers) {
        if (Transfer.isIdle(method, dose)) {
            return image;
        }
        return Objects.requireNonNull(byArm.get(new Arm(name, method.fitting().modelDose(dose))))
                .apply(image, workers);
    }

    /** The file of each fitted model: its method's, unless that already has a model for the same counts. */
    static Map<Path, List<Fit>> files(Bench bench, Path folder) {
        Map<Path, List<Fit>> files = new LinkedHashMap<>();
        Map<String, Path> paths = new HashMap<>();
        Set<List<Object>> levels = new HashSet<>();
        Set<String> taken = new HashSet<>();
        for (Fit fit : Fit.all(bench.study())) {
            String method = fit.recipe().name();
            String name = levels.add(List.of(method, trueCounts(bench, fit.dose())))
                    ? method
                    : new Arm(method, fit.dose()).label();
            Path file = paths.computeIfAbsent(name, unused -> folder.resolve(freeName(name, taken)));
            files.computeIfAbsent(file, unused -> new ArrayList<>()).add(fit);
        }
        List<Path> inputs = bench.study().inputs().stream()
                .map(input -> Path.of(input.path()))
                .toList();
        files.keySet().forEach(file -> OutputFiles.checkFile(file, inputs));
        return files;
    }

    void write(Bench bench, Map<Path, List<Fit>> files) {
        files.forEach((file, fits) -> IqtFiles.write(
                file,
                new IqtLevels(fits.stream()
                        .map(fit -> new IqtLevels.Level(
                                trueCounts(bench, fit.dose()),
                                Objects.requireNonNull(
                                        byArm.get(new Arm(fit.recipe().name(), fit.dose())))))
                        .toList())));
    }

    /** A number keeps apart names that differ only in case or punctuation. */
    private static String freeName(String method, Set<String> taken) {
        String plain = method.replaceAll("[^A-Za-z0-9]+", "-");
        String stem = plain.substring(0, Math.min(plain.length(), LONGEST_NAME));
        String name = stem;
        for (int n = 2; !taken.add(name.toLowerCase(Locale.ROOT)); n++) {
            name = stem + "-" + n;
        }
        return name + ".json";
    }

    private static double trueCounts(Bench bench, DoseLevel dose) {
        return dose.isThinned() ? dose.amount() : Math.rint(bench.exposure(dose).referenceTrueCounts());
    }
}
