package org.merit.onnx;

import ai.onnxruntime.NodeInfo;
import ai.onnxruntime.OnnxJavaType;
import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtLoggingLevel;
import ai.onnxruntime.OrtSession;
import ai.onnxruntime.TensorInfo;
import java.lang.ref.Cleaner;
import java.lang.ref.Reference;
import java.nio.FloatBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.merit.core.InputException;
import org.merit.io.network.Network;
import org.merit.io.network.Tensor;

/** A session of ONNX Runtime on the CPU. Each run takes one thread, since some kernels round differently on more. */
final class OnnxNetwork implements Network {
    private static final Cleaner CLEANER = Cleaner.create();
    private static final int MESSAGE_LENGTH = 600;

    private final OrtEnvironment environment = OrtEnvironment.getEnvironment(OrtLoggingLevel.ORT_LOGGING_LEVEL_FATAL);
    private final List<Path> weightFiles;
    private final OrtSession session;
    private final String inputName;
    private final long[] inputShape;

    OnnxNetwork(Path file, List<Path> weightFiles) {
        this.weightFiles = weightFiles;
        try (OrtSession.SessionOptions options = new OrtSession.SessionOptions()) {
            environment.setTelemetry(false);
            options.setIntraOpNumThreads(1);
            options.setDeterministicCompute(true);
            options.setSessionLogLevel(OrtLoggingLevel.ORT_LOGGING_LEVEL_FATAL);
            // An arena would keep a whole-body image's layers for as long as the session lives.
            options.setCPUArenaAllocator(false);
            OrtSession opened = environment.createSession(file.toAbsolutePath().toString(), options);
            session = opened;
            CLEANER.register(this, () -> close(opened));
            inputShape = only(session.getInputInfo(), "input").getShape();
            inputName = session.getInputNames().iterator().next();
            only(session.getOutputInfo(), "output");
        } catch (OrtException e) {
            throw new InputException(
                    "ONNX Runtime " + environment.getVersion() + " cannot load it: " + reason(e)
                            + " Export it again, with standard operators only.",
                    e);
        }
    }

    private static TensorInfo only(Map<String, NodeInfo> nodes, String role) {
        if (nodes.size() != 1) {
            throw new InputException("it has " + nodes.size() + " " + role + "s " + nodes.keySet()
                    + ", but must have one: the image. Export it with the others fixed or left out.");
        }
        if (!(nodes.values().iterator().next().getInfo() instanceof TensorInfo tensor)) {
            throw new InputException("its " + role + " is not a tensor. Export a model from one image to another.");
        }
        if (tensor.type != OnnxJavaType.FLOAT) {
            throw new InputException("its " + role + " is of type "
                    + tensor.type.name().toLowerCase(Locale.ROOT) + ", but must be float32. Export it with a cast.");
        }
        return tensor;
    }

    @Override
    public Tensor run(Tensor input) {
        try (OnnxTensor tensor = OnnxTensor.createTensor(environment, FloatBuffer.wrap(input.values()), input.shape());
                OrtSession.Result result = session.run(Map.of(inputName, tensor))) {
            OnnxTensor output = (OnnxTensor) result.get(0);
            FloatBuffer buffer = output.getFloatBuffer();
            float[] values = new float[buffer.remaining()];
            buffer.get(values);
            return new Tensor(output.getInfo().getShape(), values);
        } catch (OrtException e) {
            throw new InputException(
                    "it failed on an input of " + Tensor.describe(input.shape()) + ": " + reason(e), e);
        } finally {
            Reference.reachabilityFence(this);
        }
    }

    /** The runtime's own words, without its codes and the places in its source. */
    private static String reason(OrtException fault) {
        String text = String.valueOf(fault.getMessage())
                .replaceFirst("^Error code - \\w+ - message: ", "")
                .replaceAll("\\S+\\.(cc|h):\\d+ [^\\n]*?\\)( const)? ", "")
                .replaceAll("\\s+", " ")
                .strip();
        return text.substring(0, Math.min(text.length(), MESSAGE_LENGTH)).replaceFirst("\\.?$", ".");
    }

    private static void close(OrtSession session) {
        try {
            session.close();
        } catch (OrtException e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    public long[] inputShape() {
        return inputShape.clone();
    }

    @Override
    public List<Path> weightFiles() {
        return weightFiles;
    }

    @Override
    public String runtime() {
        return "ONNX Runtime " + environment.getVersion();
    }
}
