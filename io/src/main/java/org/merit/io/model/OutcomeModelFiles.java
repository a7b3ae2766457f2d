package org.merit.io.model;

import com.fasterxml.jackson.annotation.JsonAutoDetect.Visibility;
import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.PropertyAccessor;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.nio.file.Path;
import java.util.Objects;
import org.merit.core.InputException;
import org.merit.io.InputFiles;
import org.merit.io.OutputFiles;
import org.merit.io.Product;
import org.merit.learn.outcome.Linear;
import org.merit.learn.outcome.RandomForest;
import org.merit.learn.outcome.Scorer;
import org.merit.learn.outcome.Svm;

/** Stores an {@link OutcomeModel} as plain JSON, with every number in full. */
public final class OutcomeModelFiles {
    private static final String FORMAT = "merit-outcome-model";
    private static final int VERSION = 1;
    private static final int MOST_BYTES = 200_000_000;

    private static final ObjectMapper JSON = JsonMapper.builder()
            .addMixIn(Scorer.class, Kinds.class)
            .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
            .visibility(PropertyAccessor.IS_GETTER, Visibility.NONE)
            .enable(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES)
            .enable(DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES)
            .build();

    private OutcomeModelFiles() {}

    public static void write(Path file, OutcomeModel model) {
        OutputFiles.write(file, out -> JSON.writeValue(out, new Stored(FORMAT, VERSION, Product.VERSION, model)));
    }

    /** @throws InputException if the file is no such model, is damaged, or is of a later version */
    public static OutcomeModel read(Path file) {
        String text = InputFiles.text(file, MOST_BYTES);
        try {
            JsonNode root = JSON.readTree(text);
            if (!root.path("format").asText().equals(FORMAT)) {
                throw new InputException(file + ": this is no outcome model. Make one with 'analyze outcomes -o'.");
            }
            if (root.path("version").asInt() != VERSION) {
                throw new InputException(file + ": this model has the format version "
                        + root.path("version").asText() + ", and this Merit reads version " + VERSION
                        + ". Use a newer Merit.");
            }
            return JSON.treeToValue(root, Stored.class).model();
        } catch (JsonProcessingException e) {
            throw new InputException(
                    file + ": this is no outcome model, or it is cut off or damaged. Copy it again, or make it anew"
                            + " with 'analyze outcomes -o'.",
                    e);
        }
    }

    record Stored(String format, int version, String merit, OutcomeModel model) {
        Stored {
            Objects.requireNonNull(model);
        }
    }

    @JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "kind")
    @JsonSubTypes({
        @JsonSubTypes.Type(value = Linear.class, name = "linear"),
        @JsonSubTypes.Type(value = Svm.class, name = "svm"),
        @JsonSubTypes.Type(value = RandomForest.class, name = "forest")
    })
    private interface Kinds {}
}
