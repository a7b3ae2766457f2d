package org.merit.reader.page;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The study form as it is to be shown.
 *
 * @param values by field name; a ticked box has "true"
 * @param fixed fields that are shown but cannot be changed
 * @param absent fields that are left out
 */
public record Form(
        Map<String, String> values,
        Set<String> fixed,
        Set<String> absent,
        @Nullable String fault) {
    public String value(String name) {
        return values.getOrDefault(name, "");
    }

    public List<Field> fields(Field.Group group) {
        return group.fields().stream()
                .filter(field -> !absent.contains(field.name()))
                .toList();
    }

    /** Whether the fault begins with this field's label. */
    public boolean blames(Field field) {
        return fault != null && fault.startsWith(field.label() + ":");
    }
}
