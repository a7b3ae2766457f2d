package org.merit.reader.web;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import io.javalin.http.Context;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.merit.core.image.Vec3;
import org.merit.reader.design.Answer;
import org.merit.reader.reading.Refusal;

/** The readers' JSON. An answer is read strictly: no unknown or repeated key, no coercion, and no number assumed. */
final class Json {
    private static final JsonMapper MAPPER = JsonMapper.builder(JsonFactory.builder()
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxNestingDepth(8)
                            .maxNumberLength(40)
                            .build())
                    .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                    .build())
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .build();

    private Json() {}

    static void send(Context ctx, Object value) {
        try {
            ctx.contentType("application/json").result(MAPPER.writeValueAsBytes(value));
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** What a task does not use may be null or left out. */
    static Answer answer(byte[] body) {
        JsonNode answer;
        try {
            answer = object(
                    MAPPER.readTree(body), "The answer", "choice", "rating", "marks", "box", "comment", "readingMs");
        } catch (IOException e) {
            throw new Refusal(Refusal.Reason.INVALID, "The answer is not valid JSON, or repeats a key.");
        }
        List<Answer.Mark> marks = new ArrayList<>();
        if (answer.hasNonNull("marks")) {
            field(answer, "marks", JsonNode::isArray, "a list").forEach(mark -> marks.add(mark(mark)));
        }
        return new Answer(
                answer.hasNonNull("choice") ? whole(answer, "choice") : null,
                answer.hasNonNull("rating") ? whole(answer, "rating") : null,
                marks,
                answer.hasNonNull("box") ? box(answer.path("box")) : null,
                answer.hasNonNull("comment")
                        ? field(answer, "comment", JsonNode::isTextual, "text").asText()
                        : "",
                Math.round(number(answer, "readingMs")));
    }

    private static Answer.Mark mark(JsonNode node) {
        object(node, "A mark", "positionMm", "rating", "measurement");
        return new Answer.Mark(
                point(node, "positionMm"),
                whole(node, "rating"),
                node.hasNonNull("measurement") ? number(node, "measurement") : null);
    }

    private static Answer.Box box(JsonNode node) {
        object(node, "'box'", "fromMm", "toMm");
        return new Answer.Box(point(node, "fromMm"), point(node, "toMm"));
    }

    private static Vec3 point(JsonNode parent, String key) {
        JsonNode node = object(parent.path(key), "'" + key + "'", "x", "y", "z");
        return new Vec3(number(node, "x"), number(node, "y"), number(node, "z"));
    }

    private static int whole(JsonNode parent, String key) {
        return field(parent, key, JsonNode::isInt, "a whole number").intValue();
    }

    private static double number(JsonNode parent, String key) {
        return field(parent, key, node -> node.isNumber() && Double.isFinite(node.doubleValue()), "a finite number")
                .doubleValue();
    }

    private static JsonNode field(JsonNode parent, String key, Predicate<JsonNode> fits, String kind) {
        if (!fits.test(parent.path(key))) {
            throw new Refusal(Refusal.Reason.INVALID, "'" + key + "' must be " + kind + ".");
        }
        return parent.path(key);
    }

    private static JsonNode object(JsonNode node, String name, String... keys) {
        if (!node.isObject() || !node.propertyStream().map(Map.Entry::getKey).allMatch(List.of(keys)::contains)) {
            throw new Refusal(
                    Refusal.Reason.INVALID,
                    name + " must be an object with no keys but " + String.join(", ", keys) + ".");
        }
        return node;
    }
}
