package org.merit.trial.study;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.merit.core.result.Result;
import org.merit.io.yaml.YamlBlock;
import org.merit.io.yaml.YamlValue;
import org.merit.pet.reconstruction.Reconstruction;
import org.merit.pet.reconstruction.RelativeDifferencePrior;
import org.merit.pet.scanner.Scanner;
import org.merit.trial.method.Gaussian;
import org.merit.trial.method.Method;
import org.merit.trial.method.Osem;
import org.merit.trial.method.Recipe;

/** Reads a study's {@code methods} block, in which a method may start from one written before or after it. */
final class MethodsReader {
    /** The keys that do something to an image, of which a method has at most one. */
    private static final List<String> STEPS = List.of("gaussian", "non_local_means", "iqt", "command", "onnx", "java");

    private final Scanner scanner;
    private final Protocol protocol;
    private final OwnMethodsReader own;
    private final TransferReader transfer;
    private final Map<String, YamlValue> written;
    private final Map<String, Recipe> recipes = new HashMap<>();

    private MethodsReader(
            Map<String, YamlValue> written,
            Protocol protocol,
            Fitting fitting,
            Path folder,
            Consumer<Result.Input> fileRead) {
        this.written = written;
        this.protocol = protocol;
        this.scanner = protocol.scanner();
        this.transfer = new TransferReader(protocol, fitting, folder, fileRead);
        this.own = new OwnMethodsReader(protocol.imageGrid(), folder, fileRead);
    }

    /** The methods in the order written, or plain OSEM if there are none. */
    static List<Recipe> read(
            Sweeps sweeps, Protocol protocol, Fitting fitting, Path folder, Consumer<Result.Input> fileRead) {
        Map<String, YamlValue> written = sweeps.methods();
        YamlValue value = sweeps.block();
        return written.isEmpty()
                ? List.of(new Recipe(
                        "osem", null, new MethodsReader(written, protocol, fitting, folder, fileRead).osem(value)))
                : read(written, protocol, fitting, folder, fileRead);
    }

    /**
     * A recipe for each entry, in order. A sweep comes here already written out: an entry for each of its values, made
     * with {@link YamlValue#with}, so that it can vary any setting of any kind of method.
     */
    static List<Recipe> read(
            Map<String, YamlValue> written,
            Protocol protocol,
            Fitting fitting,
            Path folder,
            Consumer<Result.Input> fileRead) {
        MethodsReader reader = new MethodsReader(written, protocol, fitting, folder, fileRead);
        return written.keySet().stream().map(reader::recipe).toList();
    }

    private Recipe recipe(String name) {
        Recipe recipe = recipes.get(name);
        if (recipe == null) {
            YamlValue value = Objects.requireNonNull(written.get(name));
            recipe = read(
                    name,
                    value.block(
                            "reconstruct",
                            "estimate",
                            "from",
                            "gaussian",
                            "non_local_means",
                            "iqt",
                            "command",
                            "onnx",
                            "java",
                            "timeout_s",
                            "depends_on",
                            "doses",
                            "sweep"));
            recipes.put(name, recipe);
        }
        return recipe;
    }

    private Recipe read(String name, YamlBlock block) {
        block.notBoth("reconstruct", "from");
        List<String> steps = STEPS.stream().filter(block::has).toList();
        if (steps.size() > 1) {
            block.notBoth(steps.get(0), steps.get(1));
        }
        if (block.has("timeout_s") && !block.has("command")) {
            throw block.get("timeout_s").error("goes with command. Remove it.");
        }
        if (block.has("depends_on") && !block.has("command") && !block.has("java")) {
            throw block.get("depends_on").error("goes with command or java. Remove it.");
        }
        if (block.has("estimate")) {
            Stream.concat(Stream.of("reconstruct", "from"), steps.stream())
                    .forEach(key -> block.notBoth("estimate", key));
            return new Recipe(name, null, EstimatorReader.read(block.get("estimate"), protocol));
        }
        if (!block.has("reconstruct") && !block.has("from")) {
            throw block.error(
                    "needs an image to start from. Add 'reconstruct: {}', or 'from:' and another method's name.");
        }
        Recipe source = block.has("from")
                ? recipe(block.get("from").choice(written.keySet()))
                : new Recipe(name, null, osem(block.get("reconstruct")));
        if (!source.makesImage()) {
            throw block.get("from").error(source.name() + " is an estimator, and makes no image. Name another method.");
        }
        if (!steps.isEmpty()) {
            return new Recipe(name, source, step(steps.get(0), block, source));
        }
        if (block.has("from")) {
            throw block.error("does nothing to the image of " + source.name()
                    + ". Add gaussian, non_local_means, iqt, command, onnx or java.");
        }
        return source;
    }

    private Method step(String key, YamlBlock block, Recipe source) {
        return switch (key) {
            case "iqt" -> transfer.iqt(block.get(key), source);
            case "non_local_means" -> TransferReader.nonLocalMeans(block.get(key));
            case "command" -> own.command(block);
            case "onnx" -> own.onnx(block.get(key));
            case "java" -> own.java(block);
            default ->
                new Gaussian(block.get(key).block("fwhm_mm").get("fwhm_mm").number(0, 100));
        };
    }

    private Osem osem(YamlValue value) {
        YamlBlock block = value.block(
                "iterations", "subsets", "tof", "psf", "psf_fwhm_mm", "prior", "post_filter_fwhm_mm", "fov_radius_mm");
        int subsets = block.get("subsets").integer(1, 1000, Reconstruction.defaultSubsets(scanner.layout()));
        double psfFwhmMm =
                block.get("psf_fwhm_mm").number(0, 30, block.get("psf").flag(false) ? scanner.resolutionFwhmMm() : 0);
        if (block.get("psf").flag(psfFwhmMm > 0) != (psfFwhmMm > 0)) {
            throw block.get("psf").error("contradicts psf_fwhm_mm. Remove one of them.");
        }
        if (block.get("tof").flag(false) && !scanner.layout().hasTof()) {
            throw block.get("tof")
                    .error(scanner.name()
                            + " does not measure time of flight. Remove this, or choose another scanner.");
        }
        return block.locate(() -> {
            Reconstruction reconstruction = new Reconstruction(
                    block.get("iterations").integer(1, 1000, Reconstruction.defaultIterations(subsets)),
                    subsets,
                    block.get("tof").flag(scanner.layout().hasTof()),
                    psfFwhmMm,
                    block.has("prior") ? prior(block.get("prior").block("beta", "gamma")) : null,
                    block.get("post_filter_fwhm_mm").number(0, 100, 0),
                    block.has("fov_radius_mm") ? block.get("fov_radius_mm").number(10, 1000) : null);
            reconstruction.check(scanner.layout());
            return new Osem(reconstruction);
        });
    }

    private static RelativeDifferencePrior prior(YamlBlock block) {
        return block.locate(() -> new RelativeDifferencePrior(
                block.get("beta").number(0, 1e6),
                block.get("gamma").number(0, 100, RelativeDifferencePrior.DEFAULT_GAMMA)));
    }
}
