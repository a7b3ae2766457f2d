package org.merit.trial.study;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.merit.core.result.Result;
import org.merit.io.yaml.YamlValue;
import org.merit.pet.scanner.Scanner;

/**
 * How one of several studies that come from one file departs from what the file says.
 *
 * @param alongside other scanners, in whose fields the lesions must lie too
 * @param change made to the protocol as soon as it is read
 * @param cohort in place of the file's population, if given
 */
record Variant(
        List<Scanner> alongside,
        UnaryOperator<Protocol> change,
        @Nullable Opener cohort) {
    static final Variant NONE = new Variant(List.of(), UnaryOperator.identity(), null);

    /** Reads patients' files, once the rest of the study has been checked. */
    @FunctionalInterface
    interface Opener {
        Cohort open(Protocol protocol, Consumer<Result.Input> fileRead, Consumer<String> warnings);
    }

    /** A key's value in a block, or its place if it is absent. */
    static YamlValue get(YamlValue block, String key) {
        Set<String> keys = new LinkedHashSet<>(block.entries().keySet());
        keys.add(key);
        return block.block(keys.toArray(String[]::new)).get(key);
    }

    /** A document with the value at a path of keys replaced by what {@code change} makes of it. */
    static YamlValue changed(YamlValue block, List<String> path, UnaryOperator<YamlValue> change) {
        if (path.isEmpty()) {
            return change.apply(block);
        }
        return block.with(path.get(0), changed(get(block, path.get(0)), path.subList(1, path.size()), change));
    }
}
