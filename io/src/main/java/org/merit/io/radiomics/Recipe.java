package org.merit.io.radiomics;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.merit.core.result.Result;
import org.merit.measure.radiomics.RadiomicsSettings;
import org.merit.measure.radiomics.feature.Aggregation;
import org.merit.measure.radiomics.feature.Family;
import org.merit.measure.radiomics.intensity.Binning;
import org.merit.measure.radiomics.prepare.Regridding;
import org.merit.measure.radiomics.prepare.Resegmentation;

/**
 * Settings as they were read.
 *
 * @param filters each filter's block of the settings file, by its name
 * @param inputs the settings file, if there is one
 */
public record Recipe(RadiomicsSettings settings, Map<String, Object> filters, List<Result.Input> inputs) {
    public Recipe {
        filters = Collections.unmodifiableMap(new LinkedHashMap<>(filters));
        inputs = List.copyOf(inputs);
    }

    /** Every setting that has an effect, under its key. Written as JSON or YAML, this is a settings file. */
    public Map<String, Object> keys() {
        Map<String, Object> keys = new LinkedHashMap<>();
        keys.put("families", settings.families().stream().map(Family::tag).toList());
        keys.put(
                "aggregations",
                settings.aggregations().stream().map(Aggregation::tag).toList());
        Regridding grid = settings.regridding();
        if (!grid.spacingMm().isEmpty()) {
            keys.put("resample_mm", grid.spacingMm());
            keys.put("interpolation", grid.image().text());
            keys.put("mask_interpolation", grid.mask().text());
            keys.put("mask_share", grid.maskThreshold());
        }
        keys.put("round", grid.rounds());
        Resegmentation kept = settings.resegmentation();
        keys.put("range", List.of(limit(kept.low()), limit(kept.high())));
        keys.put("outliers_sd", limit(kept.sigmas()));
        put(keys, "", settings.binning());
        put(keys, "ivh_", settings.ivhBinning());
        keys.put("moran_geary", settings.autocorrelation());
        keys.put("distance", settings.texture().distance());
        keys.put("coarseness", settings.texture().coarseness());
        if (!filters.isEmpty()) {
            keys.put("filtered_bins", settings.filteredBins());
            keys.put("filters", filters);
        }
        return keys;
    }

    /** Adds the setting {@code radiomics}, and the settings file as an input. */
    public void addTo(Result.Builder result) {
        inputs.forEach(result::input);
        result.setting("radiomics", keys());
    }

    private static void put(Map<String, Object> keys, String prefix, Binning binning) {
        if (binning instanceof Binning.Count count) {
            keys.put(prefix + "bins", count.bins());
        } else {
            keys.put(prefix + "bin_width", binning instanceof Binning.Width width ? width.width() : "whole");
        }
    }

    private static Object limit(double value) {
        return Double.isFinite(value) ? value : "none";
    }
}
