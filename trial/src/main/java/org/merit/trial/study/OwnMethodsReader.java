package org.merit.trial.study;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.merit.core.image.Grid;
import org.merit.core.result.Result;
import org.merit.io.InputFiles;
import org.merit.io.yaml.YamlBlock;
import org.merit.io.yaml.YamlValue;
import org.merit.trial.method.CommandFiles;
import org.merit.trial.method.ExternalCommand;
import org.merit.trial.method.JavaClasses;
import org.merit.trial.method.JavaMethod;
import org.merit.trial.method.ModelMethod;
import org.merit.workflow.model.ImageModel;
import org.merit.workflow.model.ModelOptions;
import org.merit.workflow.model.Models;

/** Reads the methods that users bring: commands, ONNX models and Java classes. Each is loaded and checked here. */
final class OwnMethodsReader {
    private final Grid grid;
    private final Path folder;
    private final Consumer<Result.Input> fileRead;

    /** @param grid that of the trial's images */
    OwnMethodsReader(Grid grid, Path folder, Consumer<Result.Input> fileRead) {
        this.grid = grid;
        this.folder = folder;
        this.fileRead = fileRead;
    }

    ExternalCommand command(YamlBlock method) {
        YamlValue command = method.get("command");
        List<String> words = command.items().stream().map(YamlValue::text).toList();
        command.locate(() -> ExternalCommand.checked(words));
        List<Result.Input> files = files(method, command.locate(() -> CommandFiles.of(words, folder)));
        return new ExternalCommand(words, folder, method.get("timeout_s").number(0.1, 86_400, 600), files);
    }

    /** A model's file, or a block that has it as {@code model}. */
    ModelMethod onnx(YamlValue value) {
        YamlBlock block =
                asBlock(value, "model").block("model", "axes", "tile_voxels", "margin_voxels", "pad_multiple");
        int most = ModelOptions.MAX_VOXELS;
        ModelOptions options = block.locate(() -> new ModelOptions(
                block.has("axes") ? block.get("axes").text() : null,
                block.get("tile_voxels").items().stream()
                        .map(size -> size.integer(1, most))
                        .toList(),
                block.has("margin_voxels") ? block.get("margin_voxels").integer(0, most) : null,
                block.get("pad_multiple").integer(1, most, 1)));
        YamlValue file = block.get("model");
        return block.locate(() -> {
            ImageModel model = Models.read(file.path(folder), options);
            model.files().forEach(fileRead);
            return new ModelMethod(file.text(), model, grid);
        });
    }

    /** A source file, or a block. */
    JavaMethod java(YamlBlock method) {
        YamlBlock block = asBlock(method.get("java"), "source").block("class", "classpath", "source", "settings");
        Map<String, String> settings = new HashMap<>();
        block.get("settings").entries().forEach((key, value) -> settings.put(key, value.text()));
        List<Path> sources = new ArrayList<>();
        List<Path> classpath = new ArrayList<>();
        List<Path> read = new ArrayList<>();
        for (String key : List.of("source", "classpath")) {
            for (YamlValue item : block.get(key).items()) {
                Path path = item.path(folder);
                boolean isSource = item.text().endsWith(".java");
                if (key.equals("source") && !isSource) {
                    throw item.error(
                            "must be a .java file. For compiled code, write java: {class: NAME, classpath: JAR}.");
                }
                (isSource ? sources : classpath).add(path);
                read.addAll(item.locate(() -> classFiles(path)));
            }
        }
        if (sources.isEmpty() && (classpath.isEmpty() || !block.has("class"))) {
            throw block.error("needs a .java file as source, or a class with a jar or folder as classpath.");
        }
        List<Result.Input> files = files(method, read);
        String name = block.has("class") ? block.get("class").text() : null;
        return block.locate(() -> JavaMethod.of(new JavaClasses(sources, classpath).method(name), settings, files));
    }

    /** A folder's resources count too, unless it holds the study, and so perhaps its results. */
    private List<Path> classFiles(Path entry) {
        boolean holdsStudy = folder.toAbsolutePath()
                .normalize()
                .startsWith(entry.toAbsolutePath().normalize());
        return CommandFiles.under(entry, file -> !holdsStudy || file.toString().endsWith(".class"));
    }

    private static YamlValue asBlock(YamlValue value, String key) {
        return value.isBlock() ? value : value.withEntries(Map.of(key, value));
    }

    /** These files and those of {@code depends_on}, fingerprinted and recorded as inputs. */
    private List<Result.Input> files(YamlBlock method, List<Path> found) {
        Set<Path> paths = new LinkedHashSet<>(found);
        method.get("depends_on")
                .items()
                .forEach(item -> paths.addAll(item.locate(() -> CommandFiles.under(item.path(folder)))));
        List<Result.Input> files =
                method.locate(() -> paths.stream().map(InputFiles::describe).toList());
        files.forEach(fileRead);
        return files;
    }
}
