package org.merit.io.table;

import com.fasterxml.jackson.core.io.NumberInput;

/** The two ways to write a number. Either may group thousands, with the other's mark, a space or an apostrophe. */
enum Notation {
    POINT('.', ','),
    COMMA(',', '.');

    private static final int LONGEST = 400;

    private final char mark;
    private final char other;

    Notation(char mark, char other) {
        this.mark = mark;
        this.other = other;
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
