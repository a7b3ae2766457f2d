package org.merit.report.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Turns column names into headers: {@code volume_ml} reads "Volume (ml)". */
public final class Headers {
    private static final Map<String, String> UNITS = Map.ofEntries(
            Map.entry("mm", "mm"),
            Map.entry("cm", "cm"),
            Map.entry("ml", "ml"),
            Map.entry("kg", "kg"),
            Map.entry("s", "s"),
            Map.entry("mbq", "MBq"),
            Map.entry("percent", "%"),
            Map.entry("ps", "ps"),
            Map.entry("deg", "degrees"),
            Map.entry("degrees", "degrees"),
            Map.entry("msv", "mSv"),
            Map.entry("kcps", "kcps"),
            Map.entry("kBq/ml", "kBq/ml"),
            Map.entry("cps/kBq", "cps/kBq"));
    private static final Set<String> CAPITALS = Set.of(
            "suv", "tlg", "se", "sd", "auc", "emse", "rmse", "nec", "fwhm", "psf", "tof", "fov", "rc", "bmi", "ct", "c",
            "cv", "cnr", "afroc", "afroc1", "alroc", "pcl", "fpf", "tpf", "llf", "nlf", "cbm", "rsm", "proproc", "hr",
            "eroc", "snr", "nsr", "nmse", "suvr", "necr", "aic");
    private static final Map<String, String> SYMBOLS = Map.ofEntries(
            Map.entry("df", "df"),
            Map.entry("df1", "df1"),
            Map.entry("df2", "df2"),
            Map.entry("wafroc", "wAFROC"),
            Map.entry("wafroc1", "wAFROC1"),
            Map.entry("d_prime", "d\u2032"),
            Map.entry("d_prime_lower", "d\u2032 lower"),
            Map.entry("d_prime_upper", "d\u2032 upper"),
            Map.entry("k2", "k2"),
            Map.entry("k3", "k3"),
            Map.entry("k4", "k4"),
            Map.entry("vb", "vB"),
            Map.entry("vt", "VT"));

    private static final Pattern SUV_KIND = Pattern.compile("SUV (mean|max|peak)");

    private Headers() {}

    /** A name that is not in lower snake case is a user's own, or already worded, and stays as it is. */
    public static String of(String column) {
        if (!column.matches("[a-z][a-z0-9_]*")) {
            return column;
        }
        String symbol = SYMBOLS.get(column);
        if (symbol != null) {
            return symbol;
        }
        List<String> words = new ArrayList<>(List.of(column.replaceFirst("_kbq_ml$", "_kBq/ml")
                .replaceFirst("_cps_per_kbq$", "_cps/kBq")
                .replace("monte_carlo", "Monte Carlo")
                .split("_", -1)));
        String unit = words.size() > 1 ? UNITS.get(words.get(words.size() - 1)) : null;
        // Elsewhere, as in suv_min, the word is a minimum.
        if (column.equals("uptake_min")) {
            unit = "min";
        }
        if (unit != null) {
            words.set(words.size() - 1, "(" + unit + ")");
        }
        words.replaceAll(word -> CAPITALS.contains(word) ? word.toUpperCase(Locale.ROOT) : word);
        String header = SUV_KIND.matcher(String.join(" ", words)).replaceAll("SUV$1");
        // Symbols, such as p and x, keep their case.
        return words.get(0).length() == 1 ? header : Character.toUpperCase(header.charAt(0)) + header.substring(1);
    }
}
