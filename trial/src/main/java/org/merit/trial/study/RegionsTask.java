package org.merit.trial.study;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.merit.io.yaml.YamlBlock;
import org.merit.io.yaml.YamlValue;
import org.merit.pet.phantom.Tissue;

/**
 * The task of measuring regions' mean uptake, and its ratio to a reference region's: a study's {@code tasks.regions}.
 *
 * @param include tissues' names and {@link #LESIONS}; none stands for all that the field holds
 * @param reference a tissue's name
 */
public record RegionsTask(List<String> include, @Nullable String reference) {
    public static final String NAME = "regions";

    /** The name that a patient's lesions share as regions. */
    public static final String LESIONS = "lesions";

    public RegionsTask {
        include = List.copyOf(include);
    }

    static RegionsTask read(YamlValue value) {
        YamlBlock block = value.block("include", "reference");
        List<String> include = Lists.distinct(
                block.get("include"), item -> item.text().matches("(?i)lesions?") ? LESIONS : tissue(item), List.of());
        String reference = block.has("reference") ? tissue(block.get("reference")) : null;
        if (reference != null && include.equals(List.of(reference))) {
            throw block.get("include").error("names only the reference, whose ratio is always 1. Add another region.");
        }
        return new RegionsTask(include, reference);
    }

    private static String tissue(YamlValue name) {
        String text = name.text();
        Tissue tissue = name.locate(() -> Tissue.named(text));
        if (tissue.suv() == 0) {
            throw name.error(tissue.text() + " is not a region with uptake. Choose an organ, such as liver.");
        }
        return tissue.text();
    }

    public boolean includes(String region) {
        return include.isEmpty() || include.contains(region);
    }

    Map<String, Object> settings() {
        Map<String, Object> settings = new LinkedHashMap<>();
        if (!include.isEmpty()) {
            settings.put("include", include);
        }
        if (reference != null) {
            settings.put("reference", reference);
        }
        return settings;
    }
}
