package org.merit.io.table;

import com.fasterxml.jackson.core.io.NumberInput;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The two ways to write a number. Either may group thousands, with the other's mark, a space or an apostrophe. */
enum Notation {
    POINT('.', ','),
    COMMA(',', '.');

    private static final int LONGEST = 400;

    private final char mark;
    private final Pattern grouped;

    Notation(char mark, char other) {
        this.mark = mark;
        grouped = Pattern.compile(
                "([+-]?[1-9]\\d{0,2}([" + other + "'\u2019\\p{Zs}])\\d{3}(?:\\2\\d{3})*+)([" + mark + "]\\d*)?");
    }

    /** The finite number that a text is in this notation, or NaN. */
    double parse(String written) {
        String text = written.replace('\u2212', '-');
        if (text.length() > LONGEST) {
            return Double.NaN;
        }
        if (isPlain(text)) {
            double value = NumberInput.parseDouble(text.replace(mark, '.'), true);
            return Double.isFinite(value) ? value : Double.NaN;
        }
        Matcher parts = grouped.matcher(text);
        return parts.matches()
                ? parse(parts.group(1).replace(parts.group(2), "") + Objects.toString(parts.group(3), ""))
                : Double.NaN;
    }

    /** A sign, digits with at most one mark, and an exponent. A pattern would be too slow for millions of cells. */
    private boolean isPlain(String text) {
        int start = afterSign(text, 0);
        int at = afterDigits(text, start);
        int digits = at - start;
        if (at < text.length() && text.charAt(at) == mark) {
            at = afterDigits(text, at + 1);
            digits = at - start - 1;
        }
        if (at < text.length() && Character.toLowerCase(text.charAt(at)) == 'e') {
            int power = afterSign(text, at + 1);
            at = afterDigits(text, power);
            digits = Math.min(digits, at - power);
        }
        return digits > 0 && at == text.length();
    }

    private static int afterSign(String text, int at) {
        return text.startsWith("-", at) || text.startsWith("+", at) ? at + 1 : at;
    }

    private static int afterDigits(String text, int from) {
        int at = from;
        while (at < text.length() && text.charAt(at) >= '0' && text.charAt(at) <= '9') {
            at++;
        }
        return at;
    }
}
