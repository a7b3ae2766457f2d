package org.merit.io.table;

import com.fasterxml.jackson.core.io.NumberInput;

/** The two ways to write a number. Either may group thousands, with the other's mark, a space or an apostrophe. */
enum Notation {
    POINT('.', ','),
    COMMA(',', '.');

    private static final int LONGEST = 400;
    private static final double[] POWERS = {
        1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15
    };

    private final char mark;
    private final char other;

    Notation(char mark, char other) {
        this.mark = mark;
        this.other = other;
    }

    /** The number that a text is if it has only a minus, digits and a point, as most have; otherwise NaN. */
    static double bare(CharSequence text, int from, int to) {
        int start = from < to && text.charAt(from) == '-' ? from + 1 : from;
        int point = -1;
        long digits = 0;
        for (int at = start; at < to; at++) {
            char letter = text.charAt(at);
            if (letter >= '0' && letter <= '9') {
                digits = 10 * digits + (letter - '0');
            } else if (letter == '.' && point < 0) {
                point = at;
            } else {
                return Double.NaN;
            }
        }
        int count = to - start - (point < 0 ? 0 : 1);
        if (count == 0 || count > LONGEST / 2) {
            return Double.NaN;
        }
        if (count >= POWERS.length) {
            return NumberInput.parseDouble(text.subSequence(from, to).toString(), true);
        }
        // Both numbers are exact, so their quotient is correctly rounded.
        double value = digits / POWERS[point < 0 ? 0 : to - 1 - point];
        return start == from ? value : -value;
    }

    /** The finite number that a text is in this notation, or NaN. */
    double parse(String written) {
        String text = written.replace('\u2212', '-');
        if (!fits(text)) {
            return Double.NaN;
        }
        String plain = isPlain(text)
                ? text
                : text.replace(String.valueOf(text.charAt(afterDigits(text, afterSign(text, 0)))), "");
        double value = NumberInput.parseDouble(plain.replace(mark, '.'), true);
        return Double.isFinite(value) ? value : Double.NaN;
    }

    /** Whether a text has the form of a number in this notation. */
    boolean fits(String text) {
        return text.length() <= LONGEST && (isPlain(text) || isGrouped(text));
    }

    /** Up to three digits, groups of three after one kind of sign, and decimals. */
    private boolean isGrouped(String text) {
        int start = afterSign(text, 0);
        int at = afterDigits(text, start);
        if (at == start || at > start + 3 || at == text.length() || text.charAt(start) == '0') {
            return false;
        }
        char group = text.charAt(at);
        if (group != other && group != '\'' && group != '\u2019' && !Character.isSpaceChar(group)) {
            return false;
        }
        while (at < text.length() && text.charAt(at) == group && afterDigits(text, at + 1) == at + 4) {
            at += 4;
        }
        return at == text.length() || (text.charAt(at) == mark && afterDigits(text, at + 1) == text.length());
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
