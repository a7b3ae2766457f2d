package org.merit.io.yaml;

import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.merit.core.InputException;
import org.merit.core.Spelling;

/** A mapping whose keys have been checked against those that it may have. */
public final class YamlBlock {
    private final YamlValue value;
    private final List<String> keys;
    private final Map<String, YamlValue> entries;

    YamlBlock(YamlValue value, List<String> keys) {
        this.value = value;
        this.keys = keys;
        this.entries = value.entries();
        entries.forEach((key, entry) -> {
            if (!keys.contains(key)) {
                throw entry.error("unknown key. " + hint(key) + "The keys here are: " + String.join(", ", keys) + ".");
            }
        });
    }

    private String hint(String key) {
        if (key.matches("\\d+[kKmM]?")) {
            return "A comma ends a value inside braces: write decimals with a point, and lists in [ ]. ";
        }
        if (key.contains(":")) {
            return "Put a space after the colon. ";
        }
        return Spelling.nearest(key, keys)
                .map(near -> "Did you mean '" + near + "'? ")
                .orElse("");
    }

    /** The value of one of the allowed keys. It may be absent: getters with no default then throw. */
    public YamlValue get(String key) {
        if (!keys.contains(key)) {
            throw new IllegalArgumentException(key + " is not among " + keys);
        }
        YamlValue entry = entries.get(key);
        return entry != null ? entry : value.absent(key);
    }

    public boolean has(String key) {
        return get(key).isPresent();
    }

    /** Refuses the block if it has both keys. */
    public void notBoth(String first, String second) {
        if (has(first) && has(second)) {
            throw get(second).error("cannot be given together with " + first + ". Remove one of them.");
        }
    }

    /** See {@link YamlValue#error}. */
    public InputException error(String message) {
        return value.error(message);
    }

    /** See {@link YamlValue#locate}. */
    public <T> T locate(Supplier<T> maker) {
        return value.locate(maker);
    }
}
