package org.merit.trial.study;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.merit.io.radiomics.Recipe;
import org.merit.io.radiomics.Recipes;
import org.merit.io.yaml.YamlBlock;
import org.merit.io.yaml.YamlValue;
import org.merit.measure.Segmenter;
import org.merit.measure.TrueOutline;
import org.merit.measure.radiomics.Radiomics;
import org.merit.measure.radiomics.shape.Morphology;

/**
 * The task of computing each lesion's radiomic features: a study's {@code tasks.radiomics} block.
 *
 * @param segmenter outlines the lesions in the images; the truth always has the true outline
 */
public record RadiomicsTask(Recipe recipe, Segmenter segmenter) {
    /** Its key under {@code tasks}, and its name in tables. */
    public static final String NAME = "radiomics";

    private static final Set<String> SHAPE = Set.copyOf(Morphology.tags(true));
    private static final Set<String> SHAPE_BY_INTENSITY =
            Set.of("morph_com", "morph_integ_int", "morph_moran_i", "morph_geary_c");

    static RadiomicsTask read(YamlValue value) {
        YamlBlock block = value.block(
                Stream.concat(Stream.of("segmentation"), Recipes.KEYS.stream()).toArray(String[]::new));
        return new RadiomicsTask(
                Recipes.read(block),
                block.has("segmentation") ? Quantify.segmenter(block.get("segmentation")) : new TrueOutline());
    }

    public List<String> tags() {
        return Radiomics.tags(recipe.settings());
    }

    /** Whether a feature is right whatever the image, as the shape of the true outline is. */
    public boolean isExact(String tag) {
        return segmenter instanceof TrueOutline && SHAPE.contains(tag) && !SHAPE_BY_INTENSITY.contains(tag);
    }

    Map<String, Object> settings() {
        Map<String, Object> settings = new LinkedHashMap<>(recipe.keys());
        settings.put("segmentation", segmenter.name());
        return settings;
    }
}
