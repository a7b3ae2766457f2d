package org.merit.workflow.model;

import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.merit.core.InputException;
import org.merit.core.result.Result;
import org.merit.io.InputFiles;
import org.merit.io.addon.Addons;
import org.merit.io.image.ImageFiles;
import org.merit.io.iqt.IqtFiles;
import org.merit.io.network.Network;

/** The one way in for model files. */
public final class Models {
    private static final Pattern CHECKPOINT = Pattern.compile("(?i).*\\.(pt|pth|ckpt|h5|keras|safetensors|pb|tflite)");

    private Models() {}

    /** Reads an ONNX model, or a {@link Restorer}. The add-on is asked for only once there is a file that could be one. */
    public static ImageModel read(Path file, ModelOptions options) {
        Result.Input own = InputFiles.describe(file);
        if (IqtFiles.isMeant(file)) {
            if (!options.equals(ModelOptions.DEFAULT)) {
                throw new InputException(file + ": axes, tiles and padding are for ONNX models. Leave them out.");
            }
            return new Restorer(IqtFiles.read(file), own, null, null);
        }
        try {
            if (CHECKPOINT.matcher(file.toString()).matches()) {
                throw new InputException("Merit runs ONNX models. Export this one, with torch.onnx.export or tf2onnx.");
            }
            if (ImageFiles.isWritable(file)) {
                throw new InputException("this is named like an image, but a model is expected here.");
            }
            Network network = Addons.service(Network.Reader.class, "onnx").read(file);
            List<Result.Input> files = Stream.concat(
                            Stream.of(own), network.weightFiles().stream().map(InputFiles::describe))
                    .toList();
            return new NetworkModel(network, files, options);
        } catch (InputException e) {
            throw e.in(file);
        }
    }
}
