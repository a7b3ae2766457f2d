package org.merit.cli;

import java.util.LinkedHashMap;
import java.util.Map;
import org.merit.measure.observer.ObserverSettings;
import picocli.CommandLine.Option;

/** The options that say what a model observer is. Each is the key of a study file with hyphens. */
final class ModelObserverMixin {
    private final Map<String, String> given = new LinkedHashMap<>();

    @Option(
            names = "--observer",
            paramLabel = "NAME",
            order = 100,
            description = "channelized-hotelling (default), npw, npwe, scanning, scanning-linear or ideal.")
    void observer(String value) {
        given.put("observer", value);
    }

    @Option(
            names = "--signal-diameter-mm",
            paramLabel = "MM",
            order = 101,
            description =
                    "The typical size of the signal, which sets the region and the channels (default: chosen from the training cases; 10 for scanning observers and --signal-contrast).")
    void signalDiameterMm(String value) {
        given.put("signal_diameter_mm", value);
    }

    @Option(
            names = "--channels",
            paramLabel = "FAMILY",
            order = 102,
            description = "laguerre-gauss (default), gabor, dense-dog, sparse-dog or square.")
    void channels(String value) {
        given.put("channels", value);
    }

    @Option(names = "--channel-count", paramLabel = "N", order = 103, description = "How many laguerre-gauss channels.")
    void channelCount(String value) {
        given.put("channel_count", value);
    }

    @Option(names = "--channel-width-mm", paramLabel = "MM", order = 104, description = "Their width.")
    void channelWidthMm(String value) {
        given.put("channel_width_mm", value);
    }

    @Option(
            names = "--slices",
            paramLabel = "MODE",
            order = 105,
            description = "2d, multi-slice, multi-slice-two-stage or 3d (default: 3d for a volume).")
    void slices(String value) {
        given.put("slices", value);
    }

    @Option(
            names = "--slice-count",
            paramLabel = "N",
            order = 106,
            description = "How many slices a multi-slice observer sees (default: 3).")
    void sliceCount(String value) {
        given.put("slice_count", value);
    }

    @Option(names = "--region-mm", paramLabel = "MM", order = 107, description = "The side of the region that is seen.")
    void regionMm(String value) {
        given.put("region_mm", value);
    }

    @Option(
            names = "--channel-noise",
            paramLabel = "X",
            order = 108,
            description = "Internal noise, as a share of each channel's variance.")
    void channelNoise(String value) {
        given.put("channel_noise", value);
    }

    @Option(
            names = "--decision-noise",
            paramLabel = "X",
            order = 109,
            description = "Internal noise, as a share of the score's variance.")
    void decisionNoise(String value) {
        given.put("decision_noise", value);
    }

    @Option(names = "--viewing-distance-mm", paramLabel = "MM", order = 110, description = "For npwe (default: 500).")
    void viewingDistanceMm(String value) {
        given.put("viewing_distance_mm", value);
    }

    @Option(
            names = "--display-pixel-mm",
            paramLabel = "MM",
            order = 111,
            description = "For npwe: a pixel's size on the screen (default: 0.42).")
    void displayPixelMm(String value) {
        given.put("display_pixel_mm", value);
    }

    @Option(
            names = "--background",
            paramLabel = "NAME",
            order = 112,
            description = "For scanning observers: local (default), or the mean of training.")
    void background(String value) {
        given.put("background", value);
    }

    @Option(
            names = "--resolution-fwhm-mm",
            paramLabel = "MM",
            order = 113,
            description = "For scanning-linear: the blur of the spheres that it fits.")
    void resolutionFwhmMm(String value) {
        given.put("resolution_fwhm_mm", value);
    }

    @Option(
            names = "--mark-distance-mm",
            paramLabel = "MM",
            order = 114,
            description = "The least distance between two marks.")
    void markDistanceMm(String value) {
        given.put("mark_distance_mm", value);
    }

    @Option(
            names = "--max-marks",
            paramLabel = "N",
            order = 115,
            description = "The most marks on a case (default: 10).")
    void maxMarks(String value) {
        given.put("max_marks", value);
    }

    boolean sizeUnknown() {
        return !given.containsKey("signal_diameter_mm");
    }

    ObserverSettings settings() {
        return ObserverSettings.parse(given);
    }
}
