package org.merit.measure.observer;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.merit.core.InputException;
import org.merit.core.Require;

/**
 * What an observer is, under the names that study files and commands share. A size or count of 0 asks for the
 * default, which follows from the image's voxels and the signal's diameter.
 *
 * @param channelCount channels in a slice
 * @param channelWidthMm the width a of Laguerre-Gauss channels
 * @param sliceCount how many slices a multi-slice observer sees
 * @param regionMm the side of the square or cube that is seen
 * @param signalDiameterMm the typical diameter of what is sought
 * @param resolutionFwhmMm the blur of the spheres that the scanning-linear estimator fits
 * @param channelNoise internal noise, as a share of each channel's variance
 * @param decisionNoise internal noise, as a share of the score's variance
 * @param markDistanceMm the least distance between two marks
 */
public record ObserverSettings(
        Kind kind,
        Family channels,
        int channelCount,
        double channelWidthMm,
        Slices slices,
        int sliceCount,
        double regionMm,
        double signalDiameterMm,
        double resolutionFwhmMm,
        double channelNoise,
        double decisionNoise,
        double viewingDistanceMm,
        double displayPixelMm,
        Baseline background,
        double markDistanceMm,
        int maxMarks) {

    /** The keys of {@link #parse}, in the order of the components. */
    public static final List<String> KEYS = List.of(
            "observer",
            "channels",
            "channel_count",
            "channel_width_mm",
            "slices",
            "slice_count",
            "region_mm",
            "signal_diameter_mm",
            "resolution_fwhm_mm",
            "channel_noise",
            "decision_noise",
            "viewing_distance_mm",
            "display_pixel_mm",
            "background",
            "mark_distance_mm",
            "max_marks");

    /** The observers. */
    public enum Kind {
        CHANNELIZED_HOTELLING,
        NPW,
        NPWE,
        SCANNING,
        SCANNING_LINEAR,
        IDEAL;

        /** Whether it can {@linkplain Observer#search search}. */
        public boolean scans() {
            return this == SCANNING || this == SCANNING_LINEAR;
        }

        public boolean hasChannels() {
            return this != NPW && this != NPWE;
        }

        /** Such as "channelized-hotelling". */
        public String label() {
            return Words.of(this);
        }
    }

    /** The families of channels. */
    public enum Family {
        LAGUERRE_GAUSS,
        GABOR,
        DENSE_DOG,
        SPARSE_DOG,
        SQUARE
    }

    /** What is seen of a stack. {@code AUTO} is 3D for a volume and 2D for one slice. */
    public enum Slices {
        AUTO,
        TWO_D,
        MULTI_SLICE,
        MULTI_SLICE_TWO_STAGE,
        THREE_D
    }

    /** The background of a scanning observer: estimated around each place, or the mean absent training region. */
    public enum Baseline {
        LOCAL,
        MEAN
    }

    public ObserverSettings {
        Require.between("channel_count", channelCount, 0, 40);
        Require.between("channel_width_mm", channelWidthMm, 0, 1000);
        Require.between("slice_count", sliceCount, 0, 25);
        Require.between("region_mm", regionMm, 0, 10_000);
        Require.between("signal_diameter_mm", signalDiameterMm, 0.001, 1000);
        Require.between("resolution_fwhm_mm", resolutionFwhmMm, 0, 100);
        Require.between("channel_noise", channelNoise, 0, 1e6);
        Require.between("decision_noise", decisionNoise, 0, 1e6);
        Require.positive("viewing_distance_mm", viewingDistanceMm);
        Require.positive("display_pixel_mm", displayPixelMm);
        Require.between("mark_distance_mm", markDistanceMm, 0, 1000);
        Require.between("max_marks", maxMarks, 1, 10_000);
        if (channelNoise > 0 && !kind.hasChannels()) {
            throw new InputException(kind.label() + " has no channels to add channel_noise to. Use decision_noise.");
        }
        if (slices == Slices.MULTI_SLICE_TWO_STAGE && kind != Kind.CHANNELIZED_HOTELLING && kind != Kind.SCANNING) {
            throw new InputException("Only channelized-hotelling and scanning have two stages. With " + kind.label()
                    + ", use slices: multi-slice.");
        }
        if (sliceCount > 0 && slices != Slices.MULTI_SLICE && slices != Slices.MULTI_SLICE_TWO_STAGE) {
            throw new InputException("slice_count needs slices to be multi-slice or multi-slice-two-stage.");
        }
        if (channelWidthMm > 0 && channels != Family.LAGUERRE_GAUSS) {
            throw new InputException("channel_width_mm is for laguerre-gauss channels. Leave it out.");
        }
        if (channelCount > 0 && channels != Family.LAGUERRE_GAUSS) {
            throw new InputException("channel_count is for laguerre-gauss channels: " + Words.of(channels)
                    + " has a fixed set. Leave it out.");
        }
    }

    public static ObserverSettings defaults(Kind kind) {
        return parse(Map.of("observer", kind.label()));
    }

    /** Settings from any of the {@link #KEYS} and their values as typed. The rest take their defaults. */
    public static ObserverSettings parse(Map<String, String> given) {
        Words words = new Words(given, KEYS);
        return new ObserverSettings(
                words.choice("observer", Kind.CHANNELIZED_HOTELLING),
                words.choice("channels", Family.LAGUERRE_GAUSS),
                words.whole("channel_count", 0),
                words.number("channel_width_mm", 0),
                words.choice("slices", Slices.AUTO),
                words.whole("slice_count", 0),
                words.number("region_mm", 0),
                words.number("signal_diameter_mm", 10),
                words.number("resolution_fwhm_mm", 0),
                words.number("channel_noise", 0),
                words.number("decision_noise", 0),
                words.number("viewing_distance_mm", 500),
                words.number("display_pixel_mm", 0.42),
                words.choice("background", Baseline.LOCAL),
                words.number("mark_distance_mm", 0),
                words.whole("max_marks", 10));
    }

    /** Every key with its value, in order, as {@link #parse} reads them. */
    public Map<String, String> asMap() {
        List<Object> values = List.of(
                kind,
                channels,
                channelCount,
                channelWidthMm,
                slices,
                sliceCount,
                regionMm,
                signalDiameterMm,
                resolutionFwhmMm,
                channelNoise,
                decisionNoise,
                viewingDistanceMm,
                displayPixelMm,
                background,
                markDistanceMm,
                maxMarks);
        Map<String, String> map = new LinkedHashMap<>();
        for (int i = 0; i < KEYS.size(); i++) {
            map.put(KEYS.get(i), Words.of(values.get(i)));
        }
        return map;
    }

    /** These settings with one changed. */
    public ObserverSettings with(String key, Object value) {
        Map<String, String> map = asMap();
        map.put(key, Words.of(value));
        return parse(map);
    }

    boolean seesLocalBackground() {
        return kind.scans() && background == Baseline.LOCAL;
    }
}
