package org.merit.report;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.merit.core.result.Claim;
import org.merit.core.result.NamedTable;
import org.merit.core.result.Result;
import org.merit.io.Product;
import org.merit.io.table.Digits;

/** Writes {@code results.json}. It uses the streaming API, since an ObjectMapper takes longer to load than to run. */
final class ResultJson {
    private final JsonGenerator json;

    private ResultJson(JsonGenerator json) {
        this.json = json;
    }

    static String of(Result result) {
        StringWriter text = new StringWriter();
        DefaultIndenter indenter = new DefaultIndenter("  ", "\n");
        Separators separators = Separators.createDefaultInstance()
                .withObjectFieldValueSpacing(Separators.Spacing.AFTER)
                .withArrayEmptySeparator("")
                .withObjectEmptySeparator("");
        try (JsonGenerator json = new JsonFactory().createGenerator(text)) {
            json.setPrettyPrinter(new DefaultPrettyPrinter(separators)
                    .withObjectIndenter(indenter)
                    .withArrayIndenter(indenter));
            new ResultJson(json).result(result);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text + "\n";
    }

    private void result(Result result) throws IOException {
        json.writeStartObject();
        field("command", result.command());
        field("version", Product.VERSION);
        json.writeArrayFieldStart("inputs");
        for (Result.Input input : result.inputs()) {
            object(List.of("path", "sha256"), List.of(input.path(), input.sha256()));
        }
        json.writeEndArray();
        field("settings", result.settings());
        field("warnings", result.warnings());
        json.writeFieldName("claim");
        claim(result.claim());
        json.writeObjectFieldStart("tables");
        for (NamedTable named : result.all(NamedTable.class)) {
            json.writeArrayFieldStart(named.name());
            for (List<@Nullable Object> row : named.table().rows()) {
                object(named.table().columns(), row);
            }
            json.writeEndArray();
        }
        json.writeEndObject();
        json.writeEndObject();
    }

    private void claim(@Nullable Claim claim) throws IOException {
        if (claim == null) {
            json.writeNull();
            return;
        }
        json.writeStartObject();
        field("level", claim.level().text());
        field("task", claim.task());
        field("population", claim.population());
        field("imaging", claim.imaging());
        field("extraction", claim.extraction());
        field("finding", claim.finding());
        field("reference_standard", claim.referenceStandard());
        field("limits", claim.limits());
        json.writeEndObject();
    }

    private void object(List<String> names, List<? extends @Nullable Object> values) throws IOException {
        json.writeStartObject();
        for (int i = 0; i < names.size(); i++) {
            field(names.get(i), values.get(i));
        }
        json.writeEndObject();
    }

    private void field(String name, @Nullable Object value) throws IOException {
        json.writeFieldName(name);
        value(value);
    }

    private void value(@Nullable Object value) throws IOException {
        if (value == null || (value instanceof Number number && !Double.isFinite(number.doubleValue()))) {
            json.writeNull();
        } else if (value instanceof Number number) {
            json.writeNumber(Digits.exact(number));
        } else if (value instanceof Boolean flag) {
            json.writeBoolean(flag);
        } else if (value instanceof Map<?, ?> map) {
            json.writeStartObject();
            for (Map.Entry<?, ?> entry : map.entrySet()) {
                field(String.valueOf(entry.getKey()), entry.getValue());
            }
            json.writeEndObject();
        } else if (value instanceof Collection<?> items) {
            json.writeStartArray();
            for (Object item : items) {
                value(item);
            }
            json.writeEndArray();
        } else {
            json.writeString(value.toString());
        }
    }
}
