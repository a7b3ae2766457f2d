package org.merit.onnx;

import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import org.merit.core.InputException;
import org.merit.io.FileFaults;

/** Finds the files in which a model keeps its weights, by walking its protocol buffer to every tensor. */
final class WeightFiles {
    private static final int MAX_DEPTH = 100;
    private static final int EXTERNAL_DATA = 13;

    /** The messages of onnx.proto that can hold a tensor. */
    private enum Message {
        MODEL,
        FUNCTION,
        GRAPH,
        NODE,
        ATTRIBUTE,
        SPARSE,
        TENSOR
    }

    /** For each of them, the numbers of the fields that hold another. */
    private static final Map<Message, Map<Integer, Message>> FIELDS = Map.of(
            Message.MODEL, Map.of(7, Message.GRAPH, 25, Message.FUNCTION),
            Message.FUNCTION, Map.of(7, Message.NODE, 11, Message.ATTRIBUTE),
            Message.GRAPH, Map.of(1, Message.NODE, 5, Message.TENSOR, 15, Message.SPARSE),
            Message.NODE, Map.of(5, Message.ATTRIBUTE),
            Message.ATTRIBUTE,
                    Map.of(
                            5,
                            Message.TENSOR,
                            6,
                            Message.GRAPH,
                            10,
                            Message.TENSOR,
                            11,
                            Message.GRAPH,
                            22,
                            Message.SPARSE,
                            23,
                            Message.SPARSE),
            Message.SPARSE, Map.of(1, Message.TENSOR, 2, Message.TENSOR));

    private WeightFiles() {}

    /** @throws InputException if the model is damaged, or one of the files is not beside it */
    static List<Path> of(Path model) {
        Set<String> names = new TreeSet<>();
        try (FileChannel channel = FileChannel.open(model)) {
            if (channel.size() == 0) {
                throw new InputException("it is empty. Copy or export it again.");
            }
            walk(channel.map(FileChannel.MapMode.READ_ONLY, 0, channel.size()), Message.MODEL, 0, names);
            return names.stream().map(name -> beside(model, name)).toList();
        } catch (IOException e) {
            throw FileFaults.reading(model, e);
        } catch (BufferUnderflowException | IllegalArgumentException e) {
            throw new InputException("it is damaged, or is not an ONNX model. Copy or export it again.", e);
        }
    }

    private static Path beside(Path model, String name) {
        Path relative = Path.of(name).normalize();
        if (relative.isAbsolute() || relative.startsWith("..")) {
            throw new InputException("its weights are in " + name + ", outside its folder. Export them beside it.");
        }
        Path file = model.resolveSibling(relative);
        if (!Files.isRegularFile(file)) {
            throw new InputException("its weights are in " + file + ", which is missing. Copy that file too.");
        }
        return file;
    }

    private static void walk(ByteBuffer bytes, Message message, int depth, Set<String> names) {
        if (depth > MAX_DEPTH) {
            throw new IllegalArgumentException("Nested too deeply");
        }
        fields(bytes, (number, content) -> {
            Message inner = FIELDS.getOrDefault(message, Map.of()).get(number);
            if (inner != null) {
                walk(content, inner, depth + 1, names);
            } else if (message == Message.TENSOR && number == EXTERNAL_DATA) {
                Map<Integer, String> entry = new HashMap<>();
                fields(
                        content,
                        (part, text) -> entry.put(
                                part, StandardCharsets.UTF_8.decode(text).toString()));
                if ("location".equals(entry.get(1))) {
                    names.add(entry.getOrDefault(2, ""));
                }
            }
        });
    }

    /** Visits the fields that have a length, and steps over the numbers. */
    private static void fields(ByteBuffer bytes, BiConsumer<Integer, ByteBuffer> visitor) {
        while (bytes.hasRemaining()) {
            long tag = varint(bytes);
            switch ((int) (tag & 7)) {
                case 0 -> varint(bytes);
                case 1 -> take(bytes, Long.BYTES);
                case 2 -> visitor.accept((int) (tag >>> 3), take(bytes, varint(bytes)));
                case 5 -> take(bytes, Integer.BYTES);
                default -> throw new IllegalArgumentException("No such wire type");
            }
        }
    }

    private static ByteBuffer take(ByteBuffer bytes, long length) {
        if (length < 0 || length > bytes.remaining()) {
            throw new BufferUnderflowException();
        }
        ByteBuffer part = bytes.slice(bytes.position(), (int) length);
        bytes.position(bytes.position() + (int) length);
        return part;
    }

    private static long varint(ByteBuffer bytes) {
        long value = 0;
        for (int shift = 0; shift < Long.SIZE; shift += 7) {
            byte next = bytes.get();
            value |= (next & 0x7FL) << shift;
            if (next >= 0) {
                return value;
            }
        }
        throw new IllegalArgumentException("A number does not end");
    }
}
