package org.merit.measure.radiomics;

import java.util.Collection;
import java.util.Collections;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Numbers;
import org.merit.core.Require;
import org.merit.measure.radiomics.feature.Aggregation;
import org.merit.measure.radiomics.feature.Family;
import org.merit.measure.radiomics.filter.ImageFilter;
import org.merit.measure.radiomics.intensity.Binning;
import org.merit.measure.radiomics.prepare.Regridding;
import org.merit.measure.radiomics.prepare.Resegmentation;
import org.merit.measure.radiomics.texture.TextureOptions;

/**
 * Everything that decides a feature's value. Start from {@link #builder}.
 *
 * @param binning the grey levels of the histogram and of texture
 * @param ivhBinning those of the intensity-volume histogram
 * @param filteredBins the number of grey levels in a filter's response, whose unit suits no fixed width
 * @param autocorrelation whether shape includes Moran's I and Geary's C
 * @param filters by the name that starts their features' tags, in the order of those
 */
public record RadiomicsSettings(
        Set<Family> families,
        Set<Aggregation> aggregations,
        Regridding regridding,
        Resegmentation resegmentation,
        Binning binning,
        Binning ivhBinning,
        int filteredBins,
        boolean autocorrelation,
        TextureOptions texture,
        Map<String, ImageFilter> filters) {
    /** The most grey levels of the histogram and of texture. */
    public static final int MAX_LEVELS = 2048;

    private static final Binning.Count BINS = new Binning.Count(32);
    private static final Binning.Count IVH_BINS = new Binning.Count(1000);

    /** All 174 features: 32 bins, 1,000 for the intensity-volume histogram, 3D, merged, on the image as it is. */
    public static final RadiomicsSettings DEFAULT = builder().build();

    public RadiomicsSettings {
        if (families.isEmpty() || aggregations.isEmpty()) {
            throw new InputException("Choose at least one family of features and one aggregation.");
        }
        families = Collections.unmodifiableSet(EnumSet.copyOf(families));
        aggregations = Collections.unmodifiableSet(EnumSet.copyOf(aggregations));
        filters = Collections.unmodifiableMap(new LinkedHashMap<>(filters));
        if (binning instanceof Binning.Count count) {
            Require.between("The number of bins", count.bins(), 2, MAX_LEVELS);
        }
        Require.between("The number of bins of filtered images", filteredBins, 2, MAX_LEVELS);
        for (String name : filters.keySet()) {
            if (!name.matches("[A-Za-z][A-Za-z0-9_]*")) {
                throw new InputException("The filter name '" + name
                        + "' starts column headings, so it must be a letter and then letters, digits or _.");
            }
        }
    }

    /** Starts from the {@link #DEFAULT}. */
    public static Builder builder() {
        return new Builder();
    }

    /** Starts from these settings. Bins of filtered images that equal their default go on following the binning. */
    public Builder toBuilder() {
        Builder builder = builder()
                .families(families)
                .aggregations(aggregations)
                .regridding(regridding)
                .resegmentation(resegmentation)
                .binning(binning)
                .ivhBinning(ivhBinning)
                .autocorrelation(autocorrelation)
                .texture(texture);
        filters.forEach(builder::filter);
        return filteredBins == binsOr(binning, BINS).bins() ? builder : builder.filteredBins(filteredBins);
    }

    /** The intensity-volume histogram's bins in a filter's response. */
    Binning filteredIvhBinning() {
        return binsOr(ivhBinning, IVH_BINS);
    }

    private static Binning.Count binsOr(Binning binning, Binning.Count otherwise) {
        return binning instanceof Binning.Count count ? count : otherwise;
    }

    /** Each setting that has an effect, as text, a number or a flag, for the record of a run. */
    public Map<String, Object> describe() {
        Map<String, Object> all = new LinkedHashMap<>();
        all.put("families", families.stream().map(Family::tag).collect(Collectors.joining(", ")));
        all.put("aggregations", aggregations.stream().map(Aggregation::tag).collect(Collectors.joining(", ")));
        List<String> sizes = regridding.spacingMm().stream().map(Numbers::plain).toList();
        all.put("resample_mm", sizes.isEmpty() ? "none" : String.join(" x ", sizes));
        if (!sizes.isEmpty()) {
            all.put("interpolation", regridding.image().text());
            all.put("mask_interpolation", regridding.mask().text());
            all.put("mask_threshold", regridding.maskThreshold());
        }
        all.put("round", regridding.rounds());
        all.put("range_low", limit(resegmentation.low()));
        all.put("range_high", limit(resegmentation.high()));
        all.put("outliers_sd", limit(resegmentation.sigmas()));
        all.put("binning", binning.describe());
        all.put("ivh_binning", ivhBinning.describe());
        all.put("moran_geary", autocorrelation);
        all.put("distance", texture.distance());
        all.put("coarseness", texture.coarseness());
        if (!filters.isEmpty()) {
            all.put("filtered_bins", filteredBins);
        }
        filters.forEach((name, filter) -> all.put("filter_" + name, filter.describe()));
        return all;
    }

    private static Object limit(double value) {
        return Double.isFinite(value) ? value : "none";
    }

    /** Collects settings, which {@link #build} checks. */
    public static final class Builder {
        private Set<Family> families = EnumSet.allOf(Family.class);
        private Set<Aggregation> aggregations = Set.of(Aggregation.VOLUME_MERGED);
        private Regridding regridding = Regridding.NONE;
        private Resegmentation resegmentation = Resegmentation.NONE;
        private Binning binning = BINS;
        private Binning ivhBinning = IVH_BINS;
        private @Nullable Integer filteredBins;
        private boolean autocorrelation = true;
        private TextureOptions texture = TextureOptions.DEFAULT;
        private final Map<String, ImageFilter> filters = new LinkedHashMap<>();

        private Builder() {}

        public Builder families(Collection<Family> chosen) {
            families = Set.copyOf(chosen);
            return this;
        }

        public Builder aggregations(Collection<Aggregation> chosen) {
            aggregations = Set.copyOf(chosen);
            return this;
        }

        public Builder regridding(Regridding chosen) {
            regridding = chosen;
            return this;
        }

        public Builder resegmentation(Resegmentation chosen) {
            resegmentation = chosen;
            return this;
        }

        public Builder binning(Binning chosen) {
            binning = chosen;
            return this;
        }

        public Builder ivhBinning(Binning chosen) {
            ivhBinning = chosen;
            return this;
        }

        /** By default the binning's number of bins, or 32 if it has a fixed size. */
        public Builder filteredBins(int bins) {
            filteredBins = bins;
            return this;
        }

        public Builder autocorrelation(boolean included) {
            autocorrelation = included;
            return this;
        }

        public Builder texture(TextureOptions chosen) {
            texture = chosen;
            return this;
        }

        /** Adds a filter, whose features are tagged {@code NAME_TAG}. */
        public Builder filter(String name, ImageFilter filter) {
            if (filters.putIfAbsent(name, filter) != null) {
                throw new InputException("Two filters are named '" + name + "'. Give each its own name.");
            }
            return this;
        }

        public RadiomicsSettings build() {
            return new RadiomicsSettings(
                    families,
                    aggregations,
                    regridding,
                    resegmentation,
                    binning,
                    ivhBinning,
                    filteredBins == null ? binsOr(binning, BINS).bins() : filteredBins,
                    autocorrelation,
                    texture,
                    filters);
        }
    }
}
