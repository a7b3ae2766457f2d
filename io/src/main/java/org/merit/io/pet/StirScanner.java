package org.merit.io.pet;

import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import org.merit.io.interfile.InterfileHeader;

/** The scanner's figures in a header, and where it leaves one out, that of the scanner that it names. */
final class StirScanner {
    static final String RINGS = "Number of rings";
    static final String DETECTORS = "Number of detectors per ring";
    static final String DIAMETER = "Inner ring diameter (cm)";
    static final String DEPTH = "Average depth of interaction (cm)";
    static final String PITCH = "Distance between rings (cm)";
    static final String BIN_SIZE = "Default bin size (cm)";
    static final String TOF_BINS = "Maximum number of (unmashed) TOF time bins";
    static final String TOF_WIDTH = "Size of unmashed TOF time bins (ps)";
    static final String TOF_FWHM = "TOF timing resolution (ps)";

    private static final List<String> FIGURES =
            List.of(RINGS, DETECTORS, DIAMETER, DEPTH, PITCH, BIN_SIZE, TOF_BINS, TOF_WIDTH, TOF_FWHM);

    /** As STIR spelt them before version 6. */
    private static final Map<String, String> OLD_KEYS = Map.of(
            TOF_BINS,
            "Number of TOF time bins",
            TOF_WIDTH,
            "Size of timing bin (ps)",
            TOF_FWHM,
            "Timing resolution (ps)");

    private final InterfileHeader header;

    StirScanner(InterfileHeader header) {
        this.header = header;
    }

    /** A negative value counts as left out, as in STIR. */
    OptionalDouble find(String key) {
        double value = header.number(key, header.number(OLD_KEYS.getOrDefault(key, key), -1));
        if (value >= 0) {
            return OptionalDouble.of(value);
        }
        String system = InterfileHeader.keyOf(header.string("originating system", ""));
        return ScannerFiles.builtIn("stir-scanners").entries().entrySet().stream()
                .filter(entry -> List.of(InterfileHeader.keyOf(entry.getKey()).split("\\|", -1))
                        .contains(system))
                .flatMap(entry -> entry.getValue().items().stream().skip(FIGURES.indexOf(key)))
                .mapToDouble(figure -> figure.number(0, 1e4))
                .findFirst();
    }

    double number(String key) {
        return find(key)
                .orElseThrow(() -> header.fault("'" + key
                        + "' is missing or negative, and Merit does not know it for the scanner '"
                        + header.string("originating system", "unknown") + "'. Add the line '" + key + " := ...'."));
    }

    int integer(String key) {
        double value = number(key);
        return value == (int) value ? (int) value : header.integer(key);
    }

    /**
     * What Merit's first view is turned by beyond STIR's, for one view offset. STIR centres a view on those that are
     * added into it only when their number is whole, which on the Vision it is not.
     */
    static double extraTurnDegrees(int detectors, int views) {
        return views < 1 || detectors % (2L * views) == 0 ? 0 : 90.0 / views - 180.0 / detectors;
    }
}
