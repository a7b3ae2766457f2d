package org.merit.io.model;

import com.fasterxml.jackson.annotation.JsonAutoDetect.Visibility;
import com.fasterxml.jackson.annotation.PropertyAccessor;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.nio.file.Path;
import org.merit.core.InputException;
import org.merit.io.InputFiles;
import org.merit.io.OutputFiles;
import org.merit.io.Product;

/**
 * A kind of fitted model as plain JSON, with every number in full, under the name and version of its format.
 *
 * @param noun what users call such a model
 * @param command the one that makes it
 */
public record ModelFormat(String format, int version, String noun, String command, ObjectMapper json) {
    private static final int MOST_BYTES = 200_000_000;

    /** Maps records by their components, in snake case, and lets none be left out. */
    public static JsonMapper.Builder mapper() {
        return JsonMapper.builder()
                .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
                .visibility(PropertyAccessor.IS_GETTER, Visibility.NONE)
                .enable(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES)
                .enable(DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES);
    }

    public void write(Path file, Object model) {
        OutputFiles.write(file, out -> json.writeValue(out, new Stored(format, version, Product.VERSION, model)));
    }

    /** @throws InputException if the file is no such model, is damaged, or is of a later version */
    public <T> T read(Path file, Class<T> type) {
        String text = InputFiles.text(file, MOST_BYTES);
        String damaged = file + ": this is no " + noun + ", or it is cut off or damaged. Copy it again, or make it anew"
                + " with '" + command + "'.";
        try {
            JsonNode root = json.readTree(text);
            if (!root.path("format").asText().equals(format)) {
                throw new InputException(file + ": this is no " + noun + ". Make one with '" + command + "'.");
            }
            if (root.path("version").asInt() != version) {
                throw new InputException(file + ": this model has the format version "
                        + root.path("version").asText() + ", and this Merit reads version " + version
                        + ". Use a newer Merit.");
            }
            if (!root.hasNonNull("model")) {
                throw new InputException(damaged);
            }
            return json.treeToValue(root.get("model"), type);
        } catch (JsonProcessingException e) {
            throw new InputException(damaged, e);
        }
    }

    record Stored(String format, int version, String merit, Object model) {}
}
