package org.merit.io.kinetics;

import java.util.Locale;
import java.util.Optional;
import org.merit.core.InputException;

/**
 * The unit of a curve.
 *
 * @param bqPerMl its size; NaN for one such as SUV, which matches only itself
 */
public record ActivityUnit(String text, double bqPerMl) {
    public static final ActivityUnit SUV = new ActivityUnit("SUV", Double.NaN);

    /** The unit that a user's word names, such as kBq/ml, kBq/cc or nCi/ml. */
    public static ActivityUnit named(String text) {
        return find(text)
                .orElseThrow(
                        () -> new InputException(
                                "'" + text
                                        + "' is not a unit of activity. Choose from Bq/ml, kBq/ml, MBq/ml, nCi/ml, uCi/ml, mCi/ml and SUV."));
    }

    /** A file's own word, which may be one that cannot be converted, such as PROPCNTS. */
    static ActivityUnit stated(String text) {
        return find(text).orElse(new ActivityUnit(text, Double.NaN));
    }

    static Optional<ActivityUnit> find(String text) {
        String key = text.toLowerCase(Locale.ROOT)
                .replaceAll("[\u00b5\u03bc]", "u")
                .replace('\u00b3', '3')
                .replaceAll("[^\\p{L}\\p{N}]", "")
                .replaceFirst("(per)?(ml|cc|cm3)$", "/ml");
        return Optional.ofNullable(
                switch (key) {
                    case "bq/ml" -> new ActivityUnit("Bq/ml", 1);
                    case "kbq/ml" -> new ActivityUnit("kBq/ml", 1e3);
                    case "mbq/ml" -> new ActivityUnit("MBq/ml", 1e6);
                    case "nci/ml" -> new ActivityUnit("nCi/ml", 37);
                    case "uci/ml" -> new ActivityUnit("uCi/ml", 37e3);
                    case "mci/ml" -> new ActivityUnit("mCi/ml", 37e6);
                    case "suv", "suvbw", "g/ml" -> SUV;
                    default -> null;
                });
    }

    /** What a value must be multiplied by to be in another unit. */
    public double to(ActivityUnit other) {
        double factor = equals(other) ? 1 : bqPerMl / other.bqPerMl;
        if (Double.isNaN(factor)) {
            throw new InputException(
                    text + " cannot be turned into " + other.text
                            + ". Give the blood and the tissue in one unit, or take the input from the scan with --input-region.");
        }
        return factor;
    }
}
