package org.merit.core;

import java.math.BigDecimal;
import java.math.MathContext;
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

    /** A number to so many significant digits, without trailing zeros. */
    public static String rounded(double value, int digits) {
        if (!Double.isFinite(value)) {
            return Double.toString(value);
        }
        BigDecimal number = new BigDecimal(value, new MathContext(digits)).stripTrailingZeros();
        return Math.abs(number.scale()) > 15 ? number.toString() : number.toPlainString();
    }
}
