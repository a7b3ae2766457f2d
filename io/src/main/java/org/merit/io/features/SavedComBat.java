package org.merit.io.features;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.merit.core.InputException;
import org.merit.io.InputFiles;
import org.merit.io.OutputFiles;
import org.merit.stats.harmonize.ComBatModel;

/**
 * A ComBat model as it is stored, in JSON. It holds no sample's values.
 *
 * @param batchColumn the heading of the batches in the table that it was fitted on
 * @param dropped the features that a screen took out of that table
 */
public record SavedComBat(String batchColumn, List<String> dropped, ComBatModel model) {
    private static final String FORMAT = "merit-combat";
    private static final int VERSION = 1;
    private static final int MOST_BYTES = 200_000_000;

    public SavedComBat {
        Objects.requireNonNull(batchColumn);
        Objects.requireNonNull(model);
        dropped = List.copyOf(dropped);
    }

    public static SavedComBat read(Path file) {
        JsonMapper json = mapper();
        try {
            JsonNode root = json.readTree(InputFiles.text(file, MOST_BYTES));
            if (!(root instanceof ObjectNode object)
                    || !root.path("format").asText().equals(FORMAT)) {
                throw new InputException("this is no ComBat model. Make one with --save-model.").in(file);
            }
            if (root.path("version").asInt() != VERSION) {
                throw new InputException("the model has version " + root.path("version")
                                + ", but this Merit reads version " + VERSION + ". Fit it again, or update Merit.")
                        .in(file);
            }
            return json.treeToValue(object.remove(List.of("format", "version")), SavedComBat.class);
        } catch (JsonProcessingException e) {
            throw new InputException(
                            "the model is cut off or damaged, or is no ComBat model. Copy it again, or make one with"
                                    + " --save-model.",
                            e)
                    .in(file);
        }
    }

    public void write(Path file) {
        JsonMapper json = mapper();
        ObjectNode root = json.createObjectNode().put("format", FORMAT).put("version", VERSION);
        root.setAll(json.<ObjectNode>valueToTree(this));
        OutputFiles.writeText(file, root.toPrettyString().replace("\r\n", "\n") + "\n");
    }

    private static JsonMapper mapper() {
        return JsonMapper.builder()
                .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
                .enable(
                        DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES,
                        DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES)
                .build();
    }
}
