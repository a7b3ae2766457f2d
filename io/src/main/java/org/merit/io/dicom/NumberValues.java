package org.merit.io.dicom;

import java.nio.charset.StandardCharsets;

/** Reads the numbers of one attribute. */
final class NumberValues {
    private static final int US = 'U' << 8 | 'S';
    private static final int SS = 'S' << 8 | 'S';
    private static final int UL = 'U' << 8 | 'L';
    private static final int SL = 'S' << 8 | 'L';
    private static final int AT = 'A' << 8 | 'T';
    private static final int FL = 'F' << 8 | 'L';
    private static final int FD = 'F' << 8 | 'D';
    private static final int MAX_VALUES = 1 << 22;
    private static final int MAX_CHARACTERS = 64;

    private NumberValues() {}

    /** Throws {@link NumberFormatException} unless all values are finite numbers. A tag (AT) is read as its code. */
    static double[] read(byte[] bytes, int offset, int length, int vr, Encoding encoding) {
        int width = switch (vr) {
            case US, SS -> 2;
            case UL, SL, FL, AT -> 4;
            case FD -> 8;
            default -> 0;
        };
        if (width == 0) {
            return decimals(bytes, offset, offset + length);
        }
        double[] values = allocate(length / width);
        for (int i = 0; i < values.length; i++) {
            long bits = 0;
            for (int b = 0; b < width; b++) {
                int place = encoding == Encoding.BIG_ENDIAN ? b : width - 1 - b;
                bits = bits << 8 | (bytes[offset + i * width + place] & 255);
            }
            values[i] = finite(
                    switch (vr) {
                        case SS -> (short) bits;
                        case SL -> (int) bits;
                        case AT -> Integer.rotateLeft((int) bits, encoding == Encoding.BIG_ENDIAN ? 0 : 16);
                        case FL -> Float.intBitsToFloat((int) bits);
                        case FD -> Double.longBitsToDouble(bits);
                        default -> (double) bits;
                    });
        }
        return values;
    }

    private static double[] decimals(byte[] bytes, int start, int paddedEnd) {
        int end = paddedEnd;
        while (end > start && (bytes[end - 1] == ' ' || bytes[end - 1] == 0 || bytes[end - 1] == '\\')) {
            end--;
        }
        int count = end == start ? 0 : 1;
        for (int i = start; i < end; i++) {
            if (bytes[i] == '\\') {
                count++;
            }
        }
        double[] values = allocate(count);
        int from = start;
        for (int i = 0; i < count; i++) {
            int to = from;
            while (to < end && bytes[to] != '\\') {
                to++;
            }
            if (to - from > MAX_CHARACTERS) {
                throw new NumberFormatException();
            }
            values[i] = finite(Double.parseDouble(new String(bytes, from, to - from, StandardCharsets.ISO_8859_1)));
            from = to + 1;
        }
        return values;
    }

    private static double[] allocate(int count) {
        if (count > MAX_VALUES) {
            throw new NumberFormatException();
        }
        return new double[count];
    }

    private static double finite(double value) {
        if (!Double.isFinite(value)) {
            throw new NumberFormatException();
        }
        return value;
    }
}
