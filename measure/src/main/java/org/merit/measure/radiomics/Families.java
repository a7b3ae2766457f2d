package org.merit.measure.radiomics;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.image.Volume;
import org.merit.measure.radiomics.feature.Family;
import org.merit.measure.radiomics.feature.Feature;
import org.merit.measure.radiomics.feature.Roi;
import org.merit.measure.radiomics.intensity.Binning;
import org.merit.measure.radiomics.intensity.Distribution;
import org.merit.measure.radiomics.intensity.Histogram;
import org.merit.measure.radiomics.intensity.Levels;
import org.merit.measure.radiomics.intensity.Statistics;
import org.merit.measure.radiomics.intensity.VolumeHistogram;
import org.merit.measure.radiomics.shape.Peaks;
import org.merit.measure.radiomics.texture.Texture;

/** The chosen families other than shape, for an image or for one filter's response. */
final class Families {
    /** Texture in this many levels or fewer says little but where one threshold falls. */
    private static final int FEW_LEVELS = 2;

    private static final String TOO_MANY_LEVELS = "the bins give too many grey levels";

    private final RadiomicsSettings settings;
    private final String prefix;
    private final Set<Family> texture;

    /** The prefix is empty for the image itself, and otherwise {@code NAME_}. */
    Families(RadiomicsSettings settings, String prefix) {
        this.settings = settings;
        this.prefix = prefix;
        texture = settings.families().stream().filter(Family::isTexture).collect(Collectors.toSet());
    }

    private boolean has(Family family) {
        return settings.families().contains(family);
    }

    List<String> tags() {
        List<String> tags = new ArrayList<>();
        tags.addAll(has(Family.LOC) ? Peaks.tags() : List.of());
        tags.addAll(has(Family.STAT) ? Statistics.tags() : List.of());
        tags.addAll(has(Family.IH) ? Histogram.tags() : List.of());
        tags.addAll(has(Family.IVH) ? VolumeHistogram.tags() : List.of());
        tags.addAll(Texture.tags(texture, settings.aggregations()));
        tags.replaceAll(tag -> prefix + tag);
        return tags;
    }

    List<Feature> undefined(String reason) {
        return undefined(tags(), reason);
    }

    private static List<Feature> undefined(List<String> tags, String reason) {
        return tags.stream().map(tag -> Feature.undefined(tag, reason)).toList();
    }

    /** The features of a region whose values come from {@code image}. */
    List<Feature> features(Volume image, Roi roi, Doubts doubts) {
        boolean filtered = !prefix.isEmpty();
        double bottom = settings.resegmentation().low();
        double low = Double.isInfinite(bottom) && image.unit().suvKind() != null ? 0 : bottom;
        Distribution values = Distribution.of(roi.values());
        Binning binning = filtered ? new Binning.Count(settings.filteredBins()) : settings.binning();
        Binning ivhBinning = filtered ? settings.filteredIvhBinning() : settings.ivhBinning();
        Levels levels = has(Family.IH) || !texture.isEmpty()
                ? levels(binning, values, low, Double.POSITIVE_INFINITY, RadiomicsSettings.MAX_LEVELS, doubts)
                : null;
        if (!filtered) {
            addDoubts(values, levels, low, doubts);
        }
        List<Feature> features = new ArrayList<>();
        if (has(Family.LOC)) {
            features.addAll(Peaks.features(image, roi));
        }
        if (has(Family.STAT)) {
            features.addAll(Statistics.features(values));
        }
        if (has(Family.IH)) {
            features.addAll(
                    levels == null
                            ? undefined(Histogram.tags(), TOO_MANY_LEVELS)
                            : Histogram.features(values.binned(levels), levels.count()));
        }
        if (has(Family.IVH)) {
            Levels fine =
                    levels(ivhBinning, values, low, settings.resegmentation().high(), Levels.MAX_LEVELS, doubts);
            features.addAll(
                    fine == null
                            ? undefined(VolumeHistogram.tags(), TOO_MANY_LEVELS)
                            : VolumeHistogram.features(values, fine));
        }
        if (levels == null) {
            features.addAll(undefined(Texture.tags(texture, settings.aggregations()), TOO_MANY_LEVELS));
        } else if (!texture.isEmpty()) {
            features.addAll(Texture.features(
                    roi,
                    levels.of(roi.values()),
                    levels.count(),
                    texture,
                    settings.aggregations(),
                    settings.texture()));
        }
        if (filtered) {
            features.replaceAll(feature -> new Feature(prefix + feature.tag(), feature.value(), feature.reason()));
        }
        return features;
    }

    /** Null if there would be more than the limit. */
    private static @Nullable Levels levels(
            Binning binning, Distribution values, double low, double high, int limit, Doubts doubts) {
        try {
            return new Levels(binning, values, low, high, limit);
        } catch (InputException e) {
            doubts.addTooManyLevels(e.getMessage());
            doubts.warn("A region needs over " + limit + " " + binning.describe()
                    + ", so its features that use them are undefined. " + Levels.MEND);
            return null;
        }
    }

    private void addDoubts(Distribution values, @Nullable Levels levels, double low, Doubts doubts) {
        Binning binning = settings.binning();
        boolean fixedSize = levels != null && !(binning instanceof Binning.Count);
        if (levels != null
                && fixedSize
                && values.size() > FEW_LEVELS
                && levels.of(values.max()) - levels.of(values.min()) < FEW_LEVELS) {
            doubts.warn("The intensities fill only one or two " + binning.describe()
                    + ", so histogram and texture features say little. Check the image's unit, or choose"
                    + " narrower bins or a fixed number of them.");
        }
        boolean startsAtZero = Double.isInfinite(settings.resegmentation().low())
                && (fixedSize || (has(Family.IVH) && !(settings.ivhBinning() instanceof Binning.Count)));
        if (startsAtZero && values.min() < low) {
            doubts.warn("Negative SUVs were put in the first bin, which starts at 0."
                    + " Give an intensity range to leave them out or to start lower.");
        }
    }
}
