package org.merit.core;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One folder of {@code ../shared/reference/observer}: a study and the values expected of it. */
public record ObserverReference(String name) {
    private static final String FOLDERS = "roc-vandyke roc-franken roc-federica roc-imrmc-simulated roc-toy-one-reader"
            + " split-viper split-kundel split-toy-cases-in-readers froc-thompson froc-thompson-diseased-only"
            + " froc-federica froc-federica-two froc-vikgren froc-toy-weights froc-toy-text-ids froc-toy-diseased-first"
            + " lroc-hupse lroc-toy";

    /** Every study, for {@code @MethodSource("org.merit.core.ObserverReference#all")}. It needs no files. */
    public static List<ObserverReference> all() {
        return Stream.of(FOLDERS.split(" ")).map(ObserverReference::new).toList();
    }

    /** A file of this study. Without it the test is skipped. */
    public Path file(String file) {
        return SharedData.path("reference/observer/" + name + "/" + file);
    }

    /** The tidy ratings or marks. */
    public Path tidy() {
        return file(name.startsWith("froc") ? "marks.csv" : "ratings.csv");
    }

    /** The truth table of a FROC study, and otherwise null. */
    public @Nullable Path truth() {
        return name.startsWith("froc") ? file("truth.csv") : null;
    }

    /** The same study in other programs' formats. */
    public List<Path> originals() {
        try (Stream<Path> files = Files.list(file(""))) {
            return files.filter(file -> !file.toString().matches(".*\\.(csv|json)"))
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** All of {@code expected.json}, read anew. */
    public JsonNode expected() {
        try {
            return new ObjectMapper().readTree(file("expected.json").toFile());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The entry to test against in the block under these keys, such as "or", "auc", "jackknife"; or a missing node. */
    public JsonNode block(String... keys) {
        JsonNode node = expected();
        for (String key : keys) {
            node = node.path(key);
        }
        return used(node);
    }

    /** The entry that a block's {@code use} names, or a missing node. */
    public static JsonNode used(JsonNode block) {
        return block.path(block.path("use").asText());
    }

    /** Within the reference's tolerance, relative 1e-8 plus absolute 1e-12. Null expects NaN or an infinity. */
    public static void assertClose(JsonNode expected, double actual, String what) {
        if (expected.isNull()) {
            assertFalse(Double.isFinite(actual), what + " should be undefined, but is " + actual);
        } else {
            assertTrue(expected.isNumber(), what + " has no expected number");
            assertEquals(expected.asDouble(), actual, 1e-8 * Math.abs(expected.asDouble()) + 1e-12, what);
        }
    }

    @Override
    public String toString() {
        return name;
    }
}
