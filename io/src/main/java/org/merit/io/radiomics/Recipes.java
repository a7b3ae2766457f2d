package org.merit.io.radiomics;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.merit.core.result.Result;
import org.merit.io.InputFiles;
import org.merit.io.yaml.Yaml;
import org.merit.io.yaml.YamlBlock;
import org.merit.io.yaml.YamlValue;
import org.merit.measure.radiomics.RadiomicsSettings;
import org.merit.measure.radiomics.feature.Aggregation;
import org.merit.measure.radiomics.feature.Family;
import org.merit.measure.radiomics.intensity.Binning;
import org.merit.measure.radiomics.prepare.Interpolator;
import org.merit.measure.radiomics.prepare.Regridding;
import org.merit.measure.radiomics.prepare.Resegmentation;
import org.merit.measure.radiomics.texture.TextureOptions;

/** Reads the settings of radiomics. A file's key and the option of that name are read by the same code. */
public final class Recipes {
    /** The keys of a settings file. */
    public static final List<String> KEYS = List.of(("families aggregations resample_mm interpolation"
                    + " mask_interpolation mask_share round range outliers_sd bins bin_width ivh_bins ivh_bin_width"
                    + " moran_geary distance coarseness filtered_bins filters")
            .split(" "));

    private static final RadiomicsSettings DEFAULT = RadiomicsSettings.DEFAULT;
    private static final int MAX_FILTERS = 100;
    private static final double HUGE = 1e30;

    private final YamlBlock block;
    private final Map<String, YamlValue> options = new HashMap<>();

    private Recipes(YamlBlock block) {
        this.block = block;
    }

    /**
     * Reads a settings file, if any, and options that override it.
     *
     * @param options by key, as typed, with commas between the items of a list
     */
    public static Recipe read(@Nullable Path file, Map<String, String> options) {
        YamlValue root = file == null ? Yaml.parse("{}", "the settings") : Yaml.read(file);
        Recipes reader = new Recipes(root.block(KEYS.toArray(String[]::new)));
        options.forEach((key, text) -> reader.options.put(
                key,
                YamlValue.option(
                        "--" + key.replace('_', '-'), List.of(text.strip().split("\\s*,\\s*", -1)))));
        return reader.recipe(file == null ? List.of() : List.of(InputFiles.describe(file)));
    }

    /** Reads a block of another file, which allows the {@link #KEYS} and perhaps more. */
    public static Recipe read(YamlBlock block) {
        return new Recipes(block).recipe(List.of());
    }

    private YamlValue get(String key) {
        return options.getOrDefault(key, block.get(key));
    }

    private Recipe recipe(List<Result.Input> inputs) {
        TextureOptions texture = DEFAULT.texture();
        RadiomicsSettings.Builder settings = RadiomicsSettings.builder()
                .families(some("families", Family.values(), Family::tag, List.copyOf(DEFAULT.families())))
                .aggregations(some(
                        "aggregations", Aggregation.values(), Aggregation::tag, List.copyOf(DEFAULT.aggregations())))
                .regridding(regridding())
                .resegmentation(resegmentation())
                .binning(binning("", RadiomicsSettings.MAX_LEVELS, DEFAULT.binning()))
                .ivhBinning(binning("ivh_", Integer.MAX_VALUE, DEFAULT.ivhBinning()))
                .autocorrelation(get("moran_geary").flag(DEFAULT.autocorrelation()))
                .texture(new TextureOptions(
                        get("distance").integer(1, TextureOptions.MAX_DISTANCE, texture.distance()),
                        get("coarseness").integer(0, RadiomicsSettings.MAX_LEVELS, texture.coarseness())));
        if (get("filtered_bins").isPresent()) {
            settings.filteredBins(get("filtered_bins").integer(2, RadiomicsSettings.MAX_LEVELS));
        }
        Map<String, Object> filters = new LinkedHashMap<>();
        Map<String, YamlValue> named = get("filters").entries();
        if (named.size() > MAX_FILTERS) {
            throw get("filters").error("has " + named.size() + " filters, and may have at most " + MAX_FILTERS + ".");
        }
        named.forEach((name, value) -> {
            FilterReader reader = new FilterReader(value);
            settings.filter(name, reader.filter());
            filters.put(name, reader.keys());
        });
        return new Recipe(get("filters").locate(settings::build), filters, inputs);
    }

    private <T> List<T> some(String key, T[] all, Function<T, String> name, List<T> fallback) {
        Map<String, List<T>> choices = new LinkedHashMap<>();
        Arrays.stream(all).forEach(one -> choices.put(name.apply(one), List.of(one)));
        choices.put("all", List.of(all));
        return get(key).isPresent()
                ? get(key).items().stream()
                        .flatMap(item -> Objects.requireNonNull(choices.get(item.choice(choices.keySet()))).stream())
                        .toList()
                : fallback;
    }

    private Regridding regridding() {
        YamlValue size = get("resample_mm");
        List<Double> sizes = isNone(size)
                ? List.of()
                : size.items().stream().map(item -> item.number(0.001, 1000)).toList();
        for (String key : List.of("interpolation", "mask_interpolation", "mask_share")) {
            if (!size.isPresent() && get(key).isPresent()) {
                throw get(key).error("has no effect without resampling. Give the new voxel's size, or remove it.");
            }
        }
        Regridding usual = Regridding.NONE;
        Interpolator image = interpolator("interpolation", usual.image(), Interpolator.values());
        Interpolator mask = interpolator("mask_interpolation", usual.mask(), Interpolator.NEAREST, Interpolator.LINEAR);
        double share = get("mask_share").number(0.001, 1, usual.maskThreshold());
        boolean rounds = get("round").flag(usual.rounds());
        List<Double> spacing = sizes.size() == 1 ? Collections.nCopies(3, sizes.get(0)) : sizes;
        return size.locate(() -> new Regridding(spacing, image, mask, share, rounds));
    }

    private Interpolator interpolator(String key, Interpolator fallback, Interpolator... allowed) {
        List<String> names = Arrays.stream(allowed).map(Interpolator::text).toList();
        return get(key).isPresent() ? allowed[names.indexOf(get(key).choice(names))] : fallback;
    }

    private Resegmentation resegmentation() {
        YamlValue outliers = get("outliers_sd");
        double sigmas = isNone(outliers) ? Double.POSITIVE_INFINITY : outliers.number(0.01, 1000);
        YamlValue range = get("range");
        if (isNone(range)) {
            return Resegmentation.NONE.withOutliersBeyond(sigmas);
        }
        List<YamlValue> ends = range.items();
        if (ends.size() != 2) {
            throw range.error("must be a low and a high end, with a comma between. Write none for an open end.");
        }
        double low =
                isNone(ends.get(0)) ? Double.NEGATIVE_INFINITY : ends.get(0).number(-HUGE, HUGE);
        double high =
                isNone(ends.get(1)) ? Double.POSITIVE_INFINITY : ends.get(1).number(-HUGE, HUGE);
        return range.locate(() -> new Resegmentation(low, high, sigmas));
    }

    /** Either option overrides both of the file's keys. */
    private Binning binning(String prefix, int mostBins, Binning fallback) {
        String countKey = prefix + "bins";
        String widthKey = prefix + "bin_width";
        block.notBoth(countKey, widthKey);
        YamlValue count = get(countKey);
        YamlValue width = get(widthKey);
        if (options.containsKey(countKey) && options.containsKey(widthKey)) {
            throw width.error("cannot be given together with a number of bins. Remove one of them.");
        }
        if (width.isPresent() && !options.containsKey(countKey)) {
            return width.text().equalsIgnoreCase("whole")
                    ? new Binning.Whole()
                    : width.locate(() -> new Binning.Width(width.number(-HUGE, HUGE)));
        }
        return count.isPresent() ? count.locate(() -> new Binning.Count(count.integer(2, mostBins))) : fallback;
    }

    private static boolean isNone(YamlValue value) {
        return !value.isPresent() || (value.isText() && value.text().equalsIgnoreCase("none"));
    }
}
