package org.merit.core;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Numbers as people write them. */
public final class Numbers {
    private static final Pattern COUNT = Pattern.compile("(\\d+\\.?\\d*|\\.\\d+)([eE][+-]?\\d{1,3})?\\s*([kKmMgG]?)");

    private Numbers() {}

    /** Reads a count written as {@code 5000000}, {@code 5M}, {@code 250k}, {@code 1G} or {@code 5e6}. */
    public static double parseCount(String text) {
        Matcher parts = COUNT.matcher(text.strip());
        if (!parts.matches()) {
            throw new InputException("'" + text + "' is not a count. Write it like 5M, 250k or 5e6.");
        }
        String suffix = parts.group(3).toLowerCase(Locale.ROOT);
        int power = suffix.isEmpty() ? 0 : 3 * ("kmg".indexOf(suffix) + 1);
        return new BigDecimal(parts.group(1) + Objects.toString(parts.group(2), ""))
                .scaleByPowerOfTen(power)
                .doubleValue();
    }

    /** A count to three significant digits, such as {@code 2.5M}. */
    public static String count(double value) {
        if (value >= 999_500) {
            return rounded(value / 1e6, 3) + "M";
        }
        return value >= 1000 ? rounded(value / 1e3, 3) + "k" : rounded(value, 3);
    }

    /** A number for a message: six significant digits and no trailing zeros. */
    public static String plain(double value) {
        return rounded(value, value == Math.rint(value) ? 15 : 6);
    }

    /** A p-value for a table: "0.012" or "<0.001", and with more digits where three would hide its side of 0.05. */
    public static String p(double value) {
        if (value < 0.001) {
            return "<0.001";
        }
        if (value >= 0.0495 && value < 0.05) {
            return BigDecimal.valueOf(value).setScale(4, RoundingMode.DOWN).toPlainString();
        }
        return decimals(value, 3);
    }

    /** A p-value for a sentence: "p = 0.012" or "p < 0.001". */
    public static String pClause(double value) {
        return value < 0.001 ? "p < 0.001" : "p = " + p(value);
    }

    /** A number to so many decimal places, with trailing zeros, and never a negative zero. */
    public static String decimals(double value, int places) {
        return Double.isFinite(value)
                ? BigDecimal.valueOf(value)
                        .setScale(places, RoundingMode.HALF_UP)
                        .toPlainString()
                : Double.toString(value);
    }

    /** A number to so many significant digits, without trailing zeros. */
    public static String rounded(double value, int digits) {
        if (!Double.isFinite(value)) {
            return Double.toString(value);
        }
        BigDecimal number =
                BigDecimal.valueOf(value).round(new MathContext(digits)).stripTrailingZeros();
        return Math.abs(number.scale()) > 15 ? number.toString() : number.toPlainString();
    }
}
