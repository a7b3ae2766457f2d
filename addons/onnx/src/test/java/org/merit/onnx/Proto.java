package org.merit.onnx;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** Writes the few messages of onnx.proto that small models need. */
final class Proto {
    static final int FLOAT = 1;
    static final int INT64 = 7;

    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();

    /** A graph from {@code x} to {@code y}, as yet with no nodes. A negative size is left open. */
    static Proto graph(long... shape) {
        return new Proto().text(2, "g").add(11, value("x", FLOAT, shape)).add(12, value("y", FLOAT));
    }

    /** With no shape, none is declared. */
    static Proto value(String name, int type, long... shape) {
        Proto tensor = new Proto().number(1, type);
        Proto sizes = new Proto();
        for (int n = 0; n < shape.length; n++) {
            sizes.add(1, shape[n] < 0 ? new Proto().text(2, name + n) : new Proto().number(1, shape[n]));
        }
        return new Proto().text(1, name).add(2, new Proto().add(1, shape.length == 0 ? tensor : tensor.add(2, sizes)));
    }

    /** @param inputs their names, with spaces between */
    Proto node(String operator, String inputs, String output, Proto... attributes) {
        Proto node = new Proto().text(2, output).text(4, operator);
        List.of(inputs.split(" ")).forEach(input -> node.text(1, input));
        List.of(attributes).forEach(attribute -> node.add(5, attribute));
        return add(1, node);
    }

    static Proto ints(String name, long... values) {
        Proto attribute = new Proto().text(1, name).number(20, 7);
        Arrays.stream(values).forEach(value -> attribute.number(8, value));
        return attribute;
    }

    Proto weights(String name, float[] values, long... shape) {
        return add(5, tensor(name, shape).raw(9, littleEndian(values)));
    }

    Proto weightsIn(String file, String name, long... shape) {
        return add(
                5,
                tensor(name, shape)
                        .add(13, new Proto().text(1, "location").text(2, file))
                        .number(14, 1));
    }

    static byte[] littleEndian(float... values) {
        ByteBuffer buffer = ByteBuffer.allocate(4 * values.length).order(ByteOrder.LITTLE_ENDIAN);
        buffer.asFloatBuffer().put(values);
        return buffer.array();
    }

    /** Saves this graph as a model of IR version 8 and opset 17. */
    Path save(Path file) throws IOException {
        return Files.write(
                file,
                new Proto()
                        .number(1, 8)
                        .add(7, this)
                        .add(8, new Proto().number(2, 17))
                        .bytes
                        .toByteArray());
    }

    private static Proto tensor(String name, long[] shape) {
        Proto tensor = new Proto().number(2, FLOAT).text(8, name);
        Arrays.stream(shape).forEach(size -> tensor.number(1, size));
        return tensor;
    }

    Proto add(int field, Proto message) {
        return raw(field, message.bytes.toByteArray());
    }

    private Proto text(int field, String text) {
        return raw(field, text.getBytes(StandardCharsets.UTF_8));
    }

    private Proto raw(int field, byte[] content) {
        varint(field * 8L + 2).varint(content.length).bytes.writeBytes(content);
        return this;
    }

    private Proto number(int field, long value) {
        return varint(field * 8L).varint(value);
    }

    private Proto varint(long value) {
        bytes.write((int) (value & 127) | (value > 127 ? 128 : 0));
        return value > 127 ? varint(value >>> 7) : this;
    }
}
