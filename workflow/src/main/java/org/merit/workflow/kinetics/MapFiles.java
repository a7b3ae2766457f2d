package org.merit.workflow.kinetics;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.merit.core.Workers;
import org.merit.core.image.Volume;
import org.merit.io.OutputFiles;
import org.merit.io.image.ImageFiles;
import org.merit.pet.kinetics.Maps;
import org.merit.pet.kinetics.Model;
import org.merit.pet.kinetics.Parameter;

/** The files of a model's maps: one for each parameter, the flags, and for a plot its slope's standard error. */
final class MapFiles {
    private MapFiles() {}

    /** Refuses, before long work, maps that could not be written or would replace an input. */
    static void check(Path folder, List<Model> models, List<Path> inputs) {
        OutputFiles.checkFolder(folder);
        models.stream()
                .flatMap(model -> names(model).stream())
                .forEach(name -> ImageFiles.checkTarget(folder.resolve(name), inputs));
    }

    static String name(Model model, Parameter parameter) {
        return name(model, parameter.text());
    }

    static void write(Path folder, Model model, Maps maps, Workers workers) {
        List<Volume> volumes =
                new ArrayList<>(model.parameters().stream().map(maps::of).toList());
        if (model.isGraphical()) {
            volumes.add(Objects.requireNonNull(maps.slopeSe()));
        }
        volumes.add(maps.flags());
        List<String> names = names(model);
        workers.forEach(names.size(), n -> ImageFiles.write(volumes.get(n), folder.resolve(names.get(n))));
    }

    private static List<String> names(Model model) {
        List<String> names = new ArrayList<>();
        model.parameters().forEach(parameter -> names.add(name(model, parameter)));
        if (model.isGraphical()) {
            names.add(name(model, model.main().text() + "-se"));
        }
        names.add(name(model, "flags"));
        return names;
    }

    private static String name(Model model, String what) {
        return model.text() + "-" + what + ".nii.gz";
    }
}
