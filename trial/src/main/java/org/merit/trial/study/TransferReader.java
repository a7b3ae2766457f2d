package org.merit.trial.study;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.merit.core.image.Unit;
import org.merit.core.result.Result;
import org.merit.io.InputFiles;
import org.merit.io.iqt.IqtFiles;
import org.merit.io.iqt.IqtLevels;
import org.merit.io.yaml.YamlBlock;
import org.merit.io.yaml.YamlValue;
import org.merit.learn.iqt.IqtSettings;
import org.merit.learn.iqt.NonLocalMeans;
import org.merit.learn.iqt.Regressor;
import org.merit.learn.iqt.Sampling;
import org.merit.trial.method.NonLocal;
import org.merit.trial.method.Recipe;

/** Reads a method's {@code iqt} or {@code non_local_means}. */
record TransferReader(Protocol protocol, Fitting fitting, Path folder, Consumer<Result.Input> fileRead) {
    private static final List<String> TRAINING = List.of("regressor", "patch", "preserve_suv", "trees");

    Transfer iqt(YamlValue value, Recipe source) {
        YamlBlock block = value.block("regressor", "patch", "preserve_suv", "trees", "model");
        if (block.has("model")) {
            TRAINING.forEach(key -> block.notBoth("model", key));
            return saved(block.get("model"));
        }
        List<String> names = Stream.of(Regressor.values()).map(Regressor::text).toList();
        IqtSettings usual = IqtSettings.DEFAULT;
        Regressor regressor = block.has("regressor")
                ? Regressor.values()[names.indexOf(block.get("regressor").choice(names))]
                : usual.regressor();
        int patch = block.get("patch").integer(3, 7, usual.patch());
        int trees = block.get("trees").integer(1, IqtSettings.MAX_TREES, usual.trees());
        boolean preserveSuv = block.get("preserve_suv").flag(usual.preserveSuv());
        IqtSettings settings = block.locate(() -> new IqtSettings(regressor, patch, preserveSuv, trees));
        if (block.has("trees") && settings.trees() != trees) {
            throw block.get("trees").error("goes with regressor: forest. Remove it.");
        }
        if (protocol.doses().size() < 2) {
            throw block.error("learns from images at a low and at a full dose, but the study has one dose."
                    + " Add another under scan, or give a saved model.");
        }
        if (Stream.iterate(source, Objects::nonNull, Recipe::source)
                .anyMatch(step -> step.method() instanceof Transfer)) {
            throw block.error("cannot be fitted to images that iqt has restored already. Start from another method.");
        }
        return new Transfer.Fitted(settings, fitting);
    }

    static NonLocal nonLocalMeans(YamlValue value) {
        YamlBlock block = value.block("strength", "search_voxels", "noise_sd");
        NonLocalMeans usual = NonLocalMeans.DEFAULT;
        return new NonLocal(new NonLocalMeans(
                block.get("strength").number(0.01, 100, usual.strength()),
                block.get("search_voxels").integer(1, 5, usual.searchVoxels()),
                block.get("noise_sd").number(0, 100, usual.noiseSd())));
    }

    private Transfer saved(YamlValue file) {
        Path path = file.path(folder);
        return file.locate(() -> {
            IqtLevels levels = IqtFiles.read(path);
            Sampling images = Sampling.of(protocol.imageGrid(), Unit.SUV);
            levels.levels().forEach(level -> level.model().sampling().require(images, "the model"));
            Result.Input input = InputFiles.describe(path);
            fileRead.accept(input);
            return new Transfer.Saved(file.text(), input.sha256(), levels, fitting);
        });
    }
}
