package org.merit.onnx;

import java.nio.file.Path;
import org.merit.core.InputException;
import org.merit.io.network.Network;

/** The service that the add-on provides. */
public final class OnnxReader implements Network.Reader {
    /** For {@link java.util.ServiceLoader}. */
    public OnnxReader() {}

    @Override
    public Network read(Path file) {
        try {
            return new OnnxNetwork(file, WeightFiles.of(file));
        } catch (LinkageError e) {
            throw new InputException(
                    "ONNX Runtime does not load here (" + e + "). It needs 64-bit Linux or Windows, or"
                            + " an Apple-silicon Mac, and a temporary folder that programs may run from.",
                    e);
        }
    }
}
