package org.merit.io.model;

import com.fasterxml.jackson.annotation.JsonAutoDetect.Visibility;
import com.fasterxml.jackson.annotation.PropertyAccessor;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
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

    /** For a format whose fields stand beside its name and version, indented for people to read. */
    public void writeFlat(Path file, Object fields) {
        ObjectNode root = json.createObjectNode().put("format", format).put("version", version);
        root.setAll(json.<ObjectNode>valueToTree(fields));
        OutputFiles.writeText(file, root.toPrettyString().replace("\r\n", "\n") + "\n");
    }

    /** @throws InputException if the file is no such model, is damaged, or is of a later version */
    public <T> T read(Path file, Class<T> type) {
        return read(file, type, root -> root.path("model"));
    }

    /** As {@link #read}, for what {@link #writeFlat} wrote. */
    public <T> T readFlat(Path file, Class<T> type) {
        return read(file, type, root -> root.remove(List.of("format", "version")));
    }

    private <T> T read(Path file, Class<T> type, Function<ObjectNode, JsonNode> part) {
        String text = InputFiles.text(file, MOST_BYTES);
        String damaged = file + ": this is no " + noun + ", or it is cut off or damaged. Copy it again, or make it anew"
                + " with '" + command + "'.";
        try {
            if (!(json.readTree(text) instanceof ObjectNode root)
                    || !root.path("format").asText().equals(format)) {
                throw new InputException(file + ": this is no " + noun + ". Make one with '" + command + "'.");
            }
            if (root.path("version").asInt() != version) {
                throw new InputException(file + ": this model has the format version "
                        + root.path("version").asText() + ", and this Merit reads version " + version
                        + ". Use a newer Merit.");
            }
            JsonNode model = part.apply(root);
            if (!model.isObject()) {
                throw new InputException(damaged);
            }
            return json.treeToValue(model, type);
        } catch (JsonProcessingException e) {
            throw new InputException(damaged, e);
        }
    }

    record Stored(String format, int version, String merit, Object model) {}
}
